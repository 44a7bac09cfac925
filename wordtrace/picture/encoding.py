"""A drawn picture as the bytes of a file."""

import io

from PIL import Image

from wordtrace.files.mark import mark, marked_jpeg, marked_png
from wordtrace.solver.errors import WrongCall

FORMATS = ("JPEG", "PNG", "WEBP")
_QUALITY = 88


def encode(image: Image.Image, format: str, owner: str = "") -> bytes:
    """The only metadata written is the colour profile and our mark.

    PNG and WebP are written at their quickest: slower settings take seconds to save kilobytes.
    """
    file, profile = io.BytesIO(), image.info.get("icc_profile")
    if format == "JPEG":
        image.save(file, format, icc_profile=profile, quality=_QUALITY)
        return marked_jpeg(file.getvalue(), owner)
    if format == "PNG":
        image.save(file, format, icc_profile=profile, compress_level=1)
        return marked_png(file.getvalue(), owner)
    if format == "WEBP":
        xmp = b'<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="%s"/>' % mark(owner)
        image.save(file, format, icc_profile=profile, xmp=xmp, quality=_QUALITY, method=0)
        return file.getvalue()
    raise WrongCall(f"{format!r} is not a picture format; choose from {', '.join(FORMATS)}")
