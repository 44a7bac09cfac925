"""Hearing from the operating system which files in a folder have changed."""

import contextlib
import os
import queue
import threading
from pathlib import Path

_STEP_MS = 10
"""How often watchfiles hands over events. Its default of 50 would take most of the delay."""


class Events:
    """The names of changed files, gathered on a thread.

    They only hasten what a scan would find. Where the system gives none, `working` is false.
    """

    def __init__(self, folder: Path, wanted: bool = True) -> None:
        self._names: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._listen, args=(folder,), daemon=True)
        if wanted:
            self._thread.start()

    @property
    def working(self) -> bool:
        return self._thread.is_alive()

    def wait(self, seconds: float) -> set[str]:
        """The names heard since the last call, waiting up to `seconds` for the first."""
        names = set()
        with contextlib.suppress(queue.Empty):
            names.add(self._names.get(timeout=max(seconds, 0)))
            while True:
                names.add(self._names.get_nowait())
        return names

    def close(self) -> None:
        self._stop.set()
        if self.working:
            self._thread.join(timeout=1)

    def _listen(self, folder: Path) -> None:
        import watchfiles

        # watchfiles raises when the system is out of watches, and on a name that is not UTF-8.
        # Its own polling, which it prefers under WSL, misses a second write within a second.
        with contextlib.suppress(OSError, RuntimeError, UnicodeError):
            for changes in watchfiles.watch(
                folder,
                watch_filter=None,
                debounce=1,
                step=_STEP_MS,
                stop_event=self._stop,
                force_polling=False,
                recursive=False,
            ):
                for _, path in changes:
                    self._names.put(os.path.basename(path))
