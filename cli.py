"""The `wordtrace` command: its start, its signals and its exit codes.

Little is imported at the top, so that Ctrl-C is quiet from the first moments.
"""

import gc
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

INTERRUPTED = 128 + signal.SIGINT

_OBJECTS_A_COLLECTION = 50_000
"""At Python's own 700, collecting takes a tenth of `batch`'s time and finds next to nothing."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit code."""
    # NumPy's matrices here are tiny, and starting its threads takes longer than using them saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        with _handling(signal.SIGTERM, lambda number, _: sys.exit(128 + number)):
            return _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: list[str]) -> int:
    from wordtrace.solver.errors import WordtraceError
    from wordtrace.terminal.streams import complain, is_closed_pipe, prepare_streams

    prepare_streams()
    try:
        try:
            # An interrupted import can surface as any error, and there is nothing to tidy yet.
            with _handling(signal.SIGINT, lambda *_: os._exit(INTERRUPTED)), _loading():
                from wordtrace.commands.dispatch import command_for

                command = command_for(arguments)
            return command()
        finally:
            gc.freeze()  # or exiting walks every object that the command imported
            sys.stdout.flush()
    except WordtraceError as error:
        complain(error)
        return error.exit_code
    except OSError as error:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if is_closed_pipe(error):
            return 0  # the reader has all that it wants
        complain(f"{error.filename or 'standard output'}: {error.strerror or error}")
        return 1


@contextmanager
def _loading() -> Iterator[None]:
    """Modules last as long as the process, so the collector need not walk them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(_OBJECTS_A_COLLECTION)
        gc.enable()


@contextmanager
def _handling(number: int, handler: "signal._HANDLER") -> Iterator[None]:
    """Handle a signal in this way for a while, unless the process was started to ignore it."""
    before = signal.getsignal(number)
    if before != signal.SIG_IGN:
        signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


if __name__ == "__main__":
    sys.exit(main())
