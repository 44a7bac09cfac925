"""A drawn picture as the bytes of a file."""

import io
from typing import Any

from PIL import Image

from wordtrace.solver.errors import WrongCall

# PNG and WebP at their quickest: the slower settings take seconds of a round to save kilobytes.
_SETTINGS: dict[str, dict[str, Any]] = {
    "JPEG": {"quality": 88},
    "PNG": {"compress_level": 1},
    "WEBP": {"quality": 88, "method": 0},
}


def encode(image: Image.Image, format: str) -> bytes:
    """The only metadata written is the colour profile."""
    if format not in _SETTINGS:
        raise WrongCall(f"{format!r} is not a picture format; choose from {', '.join(_SETTINGS)}")
    file = io.BytesIO()
    image.save(file, format, icc_profile=image.info.get("icc_profile"), **_SETTINGS[format])
    return file.getvalue()
