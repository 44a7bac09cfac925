"""Limits on the memory and the time that all uploads together may take."""

import asyncio
import contextlib
from collections.abc import AsyncIterable, Callable, Iterator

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
    """One upload's part of the allowance. It belongs to the server's event loop."""

    def __init__(self, shares: set["Share"]) -> None:
        self._shares = shares
        self._size = 0
        self._dropped = False
        self._silence: asyncio.Timeout | None = None  # set while the upload is arriving

    async def receive(self, chunks: AsyncIterable[bytes], check: Callable[[int], None]) -> bytes:
        """The whole body. `check` is given its length so far, and raises if that is too much."""
        body = bytearray()
        try:
            async with (
                asyncio.timeout(LONGEST_UPLOAD),
                asyncio.timeout(LONGEST_SILENCE) as self._silence,
            ):
                async for chunk in chunks:
                    body += chunk
                    check(len(body))
                    self._grow_to(len(body))
            return bytes(body)
        except TimeoutError:
            if self._dropped:
                raise Busy("too many large uploads are under way; try again") from None
            raise Stalled("the upload stalled; check the connection and try again") from None
        finally:
            self._silence = None
            body.clear()  # or an error's traceback would keep it

    def _grow_to(self, size: int) -> None:
        """Past the total, the largest upload is dropped, so that screenshots still get through."""
        self._size = size
        self._end_in(LONGEST_SILENCE)
        counted = [share for share in self._shares if not share._dropped]
        if sum(share._size for share in counted) > TOTAL_BYTES:
            arriving = (share for share in counted if share._silence)
            largest = max(arriving, key=lambda share: share._size, default=self)
            largest._end_in(0)
            largest._dropped = True

    def _end_in(self, seconds: float) -> None:
        if self._silence and not self._silence.expired() and not self._dropped:
            self._silence.reschedule(asyncio.get_running_loop().time() + seconds)


class Allowance:
    """The uploads that are in memory."""

    def __init__(self) -> None:
        self._shares: set[Share] = set()

    @contextlib.contextmanager
    def share(self) -> Iterator[Share]:
        """Count one upload, from its first byte until it has been answered."""
        share = Share(self._shares)
        self._shares.add(share)
        try:
            yield share
        finally:
            self._shares.remove(share)
