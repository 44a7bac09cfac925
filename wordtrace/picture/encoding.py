"""A drawing as the bytes of a file, with no metadata but its profile and our mark."""

import io
from functools import partial

import cv2
from PIL import Image

from wordtrace.files.mark import mark, marked_jpeg, marked_png
from wordtrace.picture import jpeg
from wordtrace.picture.painter import paint, paint_in_bands
from wordtrace.picture.shapes import Drawing
from wordtrace.solver.errors import WrongCall
from wordtrace.vision.picture import Picture
from wordtrace.workers.threads import map_on_threads

FORMATS = ("JPEG", "PNG", "WEBP")
_QUALITY = 88
_MOST_THREADS = 4  # more would wait for the painter


def encode(drawing: Drawing, photo: Picture | None, format: str, owner: str = "") -> bytes:
    """Paint and encode a drawing. `photo` is the user's picture, if it shows one.

    PNG and WebP are written at their quickest: slower settings take seconds to save kilobytes.
    """
    if format not in FORMATS:
        raise WrongCall(f"{format!r} is not a picture format; choose from {', '.join(FORMATS)}")
    pixels, profile = (photo.pixels, photo.profile) if photo else (None, None)
    if format == "JPEG":
        bands = map_on_threads(
            partial(jpeg.encode_band, quality=_QUALITY),
            paint_in_bands(drawing, pixels, jpeg.BAND_ROWS),
            min(cv2.getNumThreads(), _MOST_THREADS),
        )
        joined = jpeg.joined(bands, drawing.width, drawing.height)
        return marked_jpeg(jpeg.with_profile(joined, profile or b""), owner)
    image, file = Image.fromarray(paint(drawing, pixels)), io.BytesIO()
    if format == "PNG":
        image.save(file, format, icc_profile=profile, compress_level=1)
        return marked_png(file.getvalue(), owner)
    xmp = b'<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="%s"/>' % mark(owner)
    image.save(file, format, icc_profile=profile, xmp=xmp, quality=_QUALITY, method=0)
    return file.getvalue()
