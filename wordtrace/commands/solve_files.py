"""The `solve` command for images and folders: on all cores, reported in order."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass
from pathlib import Path

from wordtrace.files.destination import Destination
from wordtrace.files.inputs import expand
from wordtrace.files.solving import solve_source
from wordtrace.options import Options
from wordtrace.solver.errors import Unreadable, Unwritable, WordtraceError, WrongCall
from wordtrace.terminal.report import Report
from wordtrace.terminal.streams import progress

_FILES_A_PROCESS = 4
"""Starting a worker takes about as long as solving three screenshots."""

_MAX_PROCESSES = 8
"""Each may be decoding a photo of some hundreds of megabytes."""

Outcome = str | WordtraceError
"""What to print for a solved file, or why it was not solved."""


@dataclass(frozen=True)
class _Task:
    source: str
    output: Path | None
    options: Options
    report: Report

    def run(self) -> Outcome:
        try:
            return self.report.describe(solve_source(self.source, self.options, self.output))
        except WordtraceError as error:
            return error
        except Exception as error:  # whatever one file does to a library, the rest are still done
            return Unreadable(f"reading it failed unexpectedly: {error!r}")


def solve_files(
    names: Sequence[str], options: Options, destination: Destination, report: Report
) -> int:
    """Solve and report each file, and each picture in each folder. Returns the exit code."""
    sources, failures = expand(names)
    if len(sources) + len(failures) > 1 and (destination.file or options.fixes):
        raise WrongCall(f"{'-o' if destination.file else '--fix'} needs exactly one image")
    options.vocabulary.lexicon()  # a bad word list is said once, not for every file
    try:
        destination.make_folder()
    except Unwritable as error:
        failures += [(source, error) for source in sources]
        sources = []
    for name, failure in failures:
        report.failed(name, failure)
    outputs = destination.paths_for([Path(source) for source in sources])
    tasks = [_Task(*pair, options, report) for pair in zip(sources, outputs, strict=True)]
    solved = _report_all(tasks, report)
    return 0 if solved == len(tasks) and not failures else 1


def _report_all(tasks: list[_Task], report: Report) -> int:
    solved = 0
    showing = progress(len(tasks), "images") if len(tasks) > 1 else nullcontext()
    with showing as bar, closing(_outcomes(tasks)) as outcomes:
        for task, outcome in zip(tasks, outcomes, strict=True):
            if isinstance(outcome, WrongCall):  # such as a missing Tesseract: true of every file
                raise outcome
            if isinstance(outcome, WordtraceError):
                report.failed(task.source, outcome)
            else:
                report.show(outcome)
                solved += 1
            if bar is not None:
                bar.update()
    return solved


def _outcomes(tasks: list[_Task]) -> Generator[Outcome, None, None]:
    waiting = deque(tasks)
    if len(tasks) >= 2 * _FILES_A_PROCESS and _workers_can_read(tasks[0].options):
        yield from _from_workers(waiting)
    yield from map(_Task.run, waiting)


def _from_workers(waiting: deque[_Task]) -> Iterator[Outcome]:
    """Take tasks off the queue; any that are left are for this process to do."""
    from concurrent.futures import BrokenExecutor

    from wordtrace.batch.engines import cores

    jobs = min(cores(), len(waiting) // _FILES_A_PROCESS, _MAX_PROCESSES)
    while jobs > 1 and waiting:
        try:
            yield from _from_pool(waiting, jobs)
        except BrokenExecutor:  # a worker was killed: try the next file alone, to see if it is why
            try:
                yield from _from_pool(deque([waiting[0]]), 1)
            except BrokenExecutor:
                yield Unreadable("the process that was reading it crashed or ran out of memory")
            waiting.popleft()
        except (OSError, NotImplementedError):  # a sandbox that allows no processes
            return


def _from_pool(waiting: deque[_Task], jobs: int) -> Iterator[Outcome]:
    from wordtrace.workers.processes import ProcessPool

    pool = ProcessPool(jobs, _prepare_worker)
    try:
        futures = deque(pool.submit(task.run) for task in list(waiting)[: 4 * jobs])
        while futures:
            yield futures.popleft().result()
            waiting.popleft()
            if len(waiting) > len(futures):
                futures.append(pool.submit(waiting[len(futures)].run))
    finally:
        pool.shutdown(cancel_futures=True)


def _workers_can_read(options: Options) -> bool:
    """A word list that came through a pipe can be read only once."""
    lists = options.vocabulary.words, options.vocabulary.exclude
    return all(listed.version() for listed in lists if listed)


def _prepare_worker() -> None:
    import cv2

    cv2.setNumThreads(1)  # the other cores have workers of their own
