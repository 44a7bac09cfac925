"""The image formats that are opened, told by their first bytes. No other decoder is reachable."""

import re
from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from PIL.Image import Image

NAMES = "PNG, JPEG, HEIC or WebP"
SUFFIXES = (".png", ".jpg", ".jpeg", ".mpo", ".heic", ".heif", ".webp")
SIGNATURE_BYTES = 12

_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "HEIC": rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)",
    "WebP": rb"RIFF....WEBP",
}


def format_of(start: bytes) -> str | None:
    """The format of a file that starts with these bytes, or None if it is not one of ours."""
    found = (name for name, mark in _SIGNATURES.items() if re.match(mark, start, re.DOTALL))
    return next(found, None)


def open_header(kind: str, file: BinaryIO) -> "Image":
    """Open a picture without decoding it. Of an MPO or an animation, this is the first frame.

    `Image.open` is avoided because its pixel limit is a global that belongs to the caller, and
    because HEIC would have to be registered with it for the whole process.
    """
    if kind == "PNG":
        from PIL.PngImagePlugin import PngImageFile

        return PngImageFile(file)
    if kind == "JPEG":
        from PIL.JpegImagePlugin import JpegImageFile

        return JpegImageFile(file)
    if kind == "WebP":
        from PIL.WebPImagePlugin import WebPImageFile

        return WebPImageFile(file)
    from pillow_heif import HeifImageFile

    return HeifImageFile(file)
