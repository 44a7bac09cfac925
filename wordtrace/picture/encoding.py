"""A painted picture as the bytes of a file, with no metadata but its profile and our mark."""

import io

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from wordtrace.files.mark import mark, marked_jpeg, marked_png, with_segment
from wordtrace.solver.errors import WrongCall

FORMATS = ("JPEG", "PNG", "WEBP")
_QUALITY = 88
_PROFILE_BYTES_A_SEGMENT = 65_519
_MOST_SEGMENTS = 255


def encode(pixels: NDArray[np.uint8], profile: bytes | None, format: str, owner: str = "") -> bytes:
    """Encode RGB `pixels`, which are spoilt in doing so.

    PNG and WebP are written at their quickest: slower settings take seconds to save kilobytes.
    """
    if format not in FORMATS:
        raise WrongCall(f"{format!r} is not a picture format; choose from {', '.join(FORMATS)}")
    if format == "JPEG":
        return marked_jpeg(_jpeg(pixels, profile or b""), owner)
    image, file = Image.fromarray(pixels), io.BytesIO()
    if format == "PNG":
        image.save(file, format, icc_profile=profile, compress_level=1)
        return marked_png(file.getvalue(), owner)
    xmp = b'<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="%s"/>' % mark(owner)
    image.save(file, format, icc_profile=profile, xmp=xmp, quality=_QUALITY, method=0)
    return file.getvalue()


def _jpeg(pixels: NDArray[np.uint8], profile: bytes) -> bytes:
    """OpenCV encodes an array in half the time that Pillow takes, but writes no profile."""
    swapped = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR, pixels)
    jpeg = cv2.imencode(".jpg", swapped, [cv2.IMWRITE_JPEG_QUALITY, _QUALITY])[1].tobytes()
    starts = range(0, len(profile), _PROFILE_BYTES_A_SEGMENT)
    for number, start in reversed(
        list(enumerate(starts, 1)) if len(starts) <= _MOST_SEGMENTS else []
    ):
        part = profile[start : start + _PROFILE_BYTES_A_SEGMENT]
        jpeg = with_segment(jpeg, 0xE2, b"ICC_PROFILE\0" + bytes([number, len(starts)]) + part)
    return jpeg
