"""The mark by which wordtrace knows its own pictures, whatever they are named."""

import re
import zlib

_TEXT = "Drawn by wordtrace"
_MARK = re.compile(_TEXT.encode() + rb" \[([0-9a-f]{6})?\]")

_PNG_HEADER_BYTES = 33

REACH = 256
"""Bytes from either end of a file within which the mark lies: WebP keeps its metadata last."""


def mark(owner: str = "") -> bytes:
    """The mark's text. `owner` is six hex digits that tell same-named inputs apart, or empty."""
    return f"{_TEXT} [{owner}]".encode()


def owner_in(data: bytes) -> str | None:
    """The owner in a picture's mark, which may be empty; None if the picture is not ours."""
    found = _MARK.search(data[:REACH]) or _MARK.search(data[-REACH:])
    return None if found is None else (found[1] or b"").decode()


def marked_jpeg(jpeg: bytes, owner: str = "") -> bytes:
    """A JPEG file with the mark as a comment."""
    return with_segment(jpeg, 0xFE, mark(owner))


def with_segment(jpeg: bytes, kind: int, body: bytes) -> bytes:
    """A JPEG file with one more segment, as early as the format allows."""
    at = 4 + int.from_bytes(jpeg[4:6]) if jpeg[2:4] == b"\xff\xe0" else 2
    return b"".join([jpeg[:at], bytes([0xFF, kind]), (len(body) + 2).to_bytes(2), body, jpeg[at:]])


def marked_png(png: bytes, owner: str = "") -> bytes:
    """A PNG file with the mark as a comment, straight after its header."""
    body = b"tEXtComment\0" + mark(owner)
    chunk = (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)
    return png[:_PNG_HEADER_BYTES] + chunk + png[_PNG_HEADER_BYTES:]
