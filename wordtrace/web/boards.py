"""The last few solved boards, in memory, and telling open pages of the latest."""

import asyncio
import secrets
import threading
from collections import deque
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from wordtrace.files.ownership import PICTURE_SUFFIX
from wordtrace.options import Options
from wordtrace.solution import Solution
from wordtrace.solver.games.catalogue import GAMES
from wordtrace.terminal.streams import printable

KEPT = 4
"""Pages show only the latest; the others serve a request that was made just before it came."""


@dataclass(frozen=True)
class Shown:
    """A solution, with the options that gave it, so that corrections can add up."""

    solution: Solution
    options: Options
    id: str = field(default_factory=partial(secrets.token_hex, 12))

    def for_page(self) -> dict[str, object]:
        """The usual JSON and what the page needs besides, without this machine's paths."""
        name = printable(Path(self.solution.source or "").name)
        return self.solution.as_dict() | {
            "id": self.id,
            "source": name,
            "output": None,
            "picture": name + PICTURE_SUFFIX,
            "games": [{"name": game.name, "title": game.title} for game in GAMES.values()],
        }


class Boards:
    """Shared by the watcher's thread, the solving threads and the server's event loop."""

    def __init__(self) -> None:
        self._kept: deque[Shown] = deque(maxlen=KEPT)
        self._wakers: set[Callable[[], object]] = set()
        self._lock = threading.Lock()

    def add(self, solution: Solution, options: Options) -> Shown:
        shown = Shown(solution, options)
        with self._lock:
            self._kept.append(shown)
            for wake in self._wakers:
                wake()
        return shown

    def find(self, board_id: str) -> Shown | None:
        with self._lock:
            return next((shown for shown in self._kept if shown.id == board_id), None)

    async def latest(self) -> AsyncGenerator[Shown, None]:
        """The latest board, now and whenever it changes. A slow page skips those in between."""
        changed = asyncio.Event()
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
        with self._lock:
            self._wakers.add(wake)
        try:
            while True:
                if self._kept:
                    yield self._kept[-1]
                await changed.wait()
                changed.clear()
        finally:
            with self._lock:
                self._wakers.remove(wake)
