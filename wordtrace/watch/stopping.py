"""Stopping in good order when the system asks."""

import contextlib
import signal
import sys
from collections.abc import Iterator

_REQUESTS = [signal.Signals[name] for name in ("SIGTERM", "SIGBREAK") if hasattr(signal, name)]
"""Windows never delivers SIGTERM; Ctrl-Break is its counterpart."""


@contextlib.contextmanager
def stopping_cleanly() -> Iterator[None]:
    """Turn a request to end into SystemExit(0), so that `finally` clauses run as on Ctrl-C."""
    before = {number: signal.signal(number, lambda *_: sys.exit(0)) for number in _REQUESTS}
    # A script's background job starts with SIGINT ignored, and could then not be interrupted.
    before[signal.SIGINT] = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
