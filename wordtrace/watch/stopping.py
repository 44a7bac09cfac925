"""Stopping in good order when the system asks."""

import contextlib
import signal
import sys
import threading
from collections.abc import Iterator

_REQUESTS = [signal.Signals[name] for name in ("SIGTERM", "SIGBREAK") if hasattr(signal, name)]
"""Windows never delivers SIGTERM; Ctrl-Break is its counterpart."""


@contextlib.contextmanager
def stopping_cleanly() -> Iterator[None]:
    """Turn a request to end into SystemExit(0), so that `finally` clauses run as on Ctrl-C."""
    requests = _REQUESTS if threading.current_thread() is threading.main_thread() else []
    before = {number: signal.signal(number, lambda *_: sys.exit(0)) for number in requests}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
