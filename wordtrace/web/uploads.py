"""Taking an image from a request: capped while it streams, and never written to disk."""

import logging
import re
from collections.abc import AsyncGenerator
from dataclasses import dataclass

from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import Request

from wordtrace.solver.errors import TooLarge, Unreadable, WrongCall
from wordtrace.vision.formats import SUFFIXES
from wordtrace.vision.picture import MAX_BYTES, check_length
from wordtrace.web.allowance import Share

_FIELD = "image"
_UNNAMED = "upload"
_LONGEST_NAME = 255
_FORM_OVERHEAD = 64_000
"""Bytes allowed for a form's boundaries and headers, so that the limit applies to the image."""

_LONGEST_TEXT = 100_000
"""Bytes of a typed board: several times what the largest can need."""

_ONLY_A_NAME = "only text arrived, not the image itself; in a Shortcut, send it as a File"

# A malformed form is for its sender to hear of; with no handler, the parser prints a warning.
logging.getLogger("python_multipart").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes


class _FormInMemory(MultiPartParser):
    spool_max_size = 2 * MAX_BYTES


async def receive_image(request: Request, share: Share) -> Upload:
    """The raw body, or the form's `image` field."""
    async with share.arriving():
        if request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
            return await _from_form(request, share)
        data = b"".join([chunk async for chunk in _capped(request, share)])
    if _is_a_name(data):
        raise Unreadable(_ONLY_A_NAME)
    return Upload(_UNNAMED, data)


async def receive_text(request: Request, share: Share) -> str:
    body = b""
    async with share.arriving():
        async for chunk in _capped(request, share):
            body += chunk
            if len(body) > _LONGEST_TEXT:
                raise TooLarge("that is too much text for a board")
    return body.decode(errors="replace")


async def _capped(request: Request, share: Share, overhead: int = 0) -> AsyncGenerator[bytes, None]:
    check_length(int(request.headers.get("content-length", 0)) - overhead)
    async for chunk in request.stream():
        share.grow(len(chunk))
        check_length(share.size - overhead)
        yield chunk


async def _from_form(request: Request, share: Share) -> Upload:
    parser = _FormInMemory(request.headers, _capped(request, share, _FORM_OVERHEAD), max_fields=20)
    try:
        form = await parser.parse()
    except (MultiPartException, ValueError) as error:
        raise WrongCall(f"the form is malformed; send the image as a file in `{_FIELD}`") from error
    try:
        fields = form.getlist(_FIELD)
        if len(fields) != 1:
            raise WrongCall(f"the form must have one file in `{_FIELD}`, and has {len(fields)}")
        if not isinstance(file := fields[0], UploadFile):
            raise Unreadable(_ONLY_A_NAME)
        name = re.split(r"[/\\]", file.filename or "")[-1][-_LONGEST_NAME:]
        return Upload(name or _UNNAMED, await file.read())
    finally:
        await form.close()


def _is_a_name(data: bytes) -> bool:
    endings = tuple(suffix.encode() for suffix in SUFFIXES)
    return len(data) <= _LONGEST_NAME and data.strip().lower().endswith(endings)
