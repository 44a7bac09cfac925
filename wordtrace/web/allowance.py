"""Limits on the memory and the time that all uploads together may take."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from wordtrace.solver.errors import WordtraceError
from wordtrace.vision.picture import MAX_BYTES

TOTAL_BYTES = 2 * MAX_BYTES
LONGEST_SILENCE = 10.0
LONGEST_UPLOAD = 120.0
"""Seconds. A round is over by then."""


class Stalled(WordtraceError):
    """An upload stopped coming."""

    kind = "stalled"


class Busy(WordtraceError):
    """An upload was dropped to make room for others."""

    kind = "busy"


class Share:
    """One upload's part of the allowance. `timeout` is set while it is still arriving."""

    def __init__(self, shares: set["Share"]) -> None:
        self._shares = shares
        self.size = 0
        self.dropped = False
        self.timeout: asyncio.Timeout | None = None

    @contextlib.asynccontextmanager
    async def arriving(self) -> AsyncIterator[None]:
        """Give up on the upload within if it stalls, or must make room."""
        try:
            async with (
                asyncio.timeout(LONGEST_UPLOAD),
                asyncio.timeout(LONGEST_SILENCE) as self.timeout,
            ):
                yield
        except TimeoutError:
            if self.dropped:
                raise Busy("too many large uploads are under way; try again") from None
            raise Stalled("the upload stalled; check the connection and try again") from None
        finally:
            self.timeout = None

    def grow(self, size: int) -> None:
        """Count more bytes. Past the total the largest upload goes, so screenshots get through."""
        self.size += size
        self._end_in(LONGEST_SILENCE)
        if sum(share.size for share in self._shares if not share.dropped) > TOTAL_BYTES:
            arriving = (share for share in self._shares if share.timeout and not share.dropped)
            largest = max(arriving, key=lambda share: share.size, default=self)
            largest._end_in(0)
            largest.dropped = True

    def _end_in(self, seconds: float) -> None:
        if self.timeout and not self.timeout.expired() and not self.dropped:
            self.timeout.reschedule(asyncio.get_running_loop().time() + seconds)


class Allowance:
    """The uploads that are in memory. It belongs to the server's event loop."""

    def __init__(self) -> None:
        self._shares: set[Share] = set()

    @contextlib.asynccontextmanager
    async def share(self) -> AsyncIterator[Share]:
        """Count one upload, from its first byte until it has been answered."""
        share = Share(self._shares)
        self._shares.add(share)
        try:
            yield share
        finally:
            self._shares.remove(share)
