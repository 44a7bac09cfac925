"""Files, bytes, Pillow images and arrays in; upright 8-bit RGB pixels out."""

import io
import os
import struct
import warnings
from contextlib import suppress

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from wordtrace.solver.errors import TooLarge, Unreadable
from wordtrace.vision.formats import SIGNATURE_BYTES, checked_format, open_header
from wordtrace.vision.hdr import as_srgb, hdr_primaries
from wordtrace.vision.picture import (
    MAX_BYTES,
    PIXEL_LIMIT,
    Picture,
    backdrop_for,
    check_length,
    check_size,
    shrink_factor,
)

ImageSource = str | os.PathLike[str] | bytes | bytearray | memoryview | Image.Image | np.ndarray

_PNG_DEPTH = 24
"""Where a PNG's header gives its bits a channel."""
_MOST_SHRINK = {"PNG": 3, "JPEG": 1}
"""A picture that is to be shrunk by more is left to Pillow, which needs less memory for it."""
_LAST_CHUNKS = 1 << 17
"""Bytes at the end of a PNG that may hold EXIF after its pixels, where only Pillow finds it."""

# What Pillow and libheif raise on damaged data.
_DAMAGE = (
    TypeError,
    KeyError,
    OverflowError,
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    RuntimeError,
    IndexError,
    struct.error,
)

# Pillow warns of damaged EXIF and animation frames, neither of which spoils the first frame.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.(Tiff|Png)ImagePlugin")

_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def load(source: ImageSource) -> Picture:
    """Decode a picture, raising `Unreadable` or `TooLarge`. The source is never changed."""
    try:
        if isinstance(source, np.ndarray):
            return _prepare(_from_array(source))
        if isinstance(source, Image.Image):
            check_size(*source.size)
            return _prepare(source)
        if isinstance(source, bytes | bytearray | memoryview):
            return _decode(bytes(source))
        if isinstance(source, str | os.PathLike):
            return _decode(read_file(source))
        raise Unreadable(
            f"expected a path, bytes, an image or an array, not {type(source).__name__}"
        )
    except Image.DecompressionBombError:  # WebP's opener checks Pillow's higher limit first
        raise TooLarge(f"the picture is over {PIXEL_LIMIT}") from None
    except MemoryError:
        raise TooLarge("there is not enough memory to decode this picture") from None
    except _DAMAGE as error:
        raise Unreadable("the picture is damaged or cut short") from error


def read_file(path: str | os.PathLike[str]) -> bytes:
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            check_length(size)
            return file.read(size or MAX_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise Unreadable(f"cannot read it: {error.strerror}") from error


def _decode(data: bytes) -> Picture:
    check_length(len(data))
    kind = checked_format(data[:SIGNATURE_BYTES])
    image = open_header(kind, io.BytesIO(data))
    width, height = image.size
    check_size(width, height)
    shrink = shrink_factor(width, height)
    if shrink <= _MOST_SHRINK.get(kind, 0) and _like_a_screenshot(image, data):
        # Their errors have no common class. Pillow forgives what viewers do, like stray bytes.
        with suppress(Exception):
            pixels = _shrunk(_screenshot_pixels(kind, image, data), shrink)
            return Picture(pixels, shrink, _rgb_profile(image))
    if kind != "JPEG":
        return _prepare(image)
    image.draft(None, (max(1, width // shrink), max(1, height // shrink)))
    return _prepare(image, scale=round(max(width, height) / max(image.size)))


def _like_a_screenshot(header: Image.Image, data: bytes) -> bool:
    """Whether a picture is in plain colour, and upright."""
    return (
        header.mode in ("RGB", "RGBA")
        and "transparency" not in header.info
        and hdr_primaries(header.info) is None
        and not (header.format == "PNG" and _ends_with_exif(data))
        and _turn_of(header) is None
    )


def _ends_with_exif(png: bytes) -> bool:
    return png.find(b"eXIf", max(png.find(b"IDAT"), len(png) - _LAST_CHUNKS)) >= 0


def _screenshot_pixels(kind: str, header: Image.Image, data: bytes) -> NDArray[np.uint8]:
    """Decode a PNG or a JPEG in about half of Pillow's time, leaving nothing to copy."""
    if kind == "JPEG":
        import simplejpeg

        return simplejpeg.decode_jpeg(data)
    from kornia_rs import io as decoders

    layout = (header.height, header.width), header.mode.lower()
    if data[_PNG_DEPTH] == 8:
        pixels = decoders.decode_image_png_u8(data, *layout)
    else:
        pixels = cv2.convertScaleAbs(decoders.decode_image_png_u16(data, *layout), alpha=1 / 257)
    if header.mode == "RGB":
        return pixels
    if cv2.extractChannel(pixels, 3).min() < 255:
        return _flatten(Image.fromarray(pixels))
    return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB), np.uint8)


def _shrunk(pixels: NDArray[np.uint8], factor: int) -> NDArray[np.uint8]:
    if factor == 1:
        return pixels
    smaller = cv2.resize(pixels, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
    return np.asarray(smaller, np.uint8)


def _from_array(array: np.ndarray) -> Image.Image:
    if array.dtype != np.uint8 or array.ndim < 2 or array.shape[2:] not in ((), (3,), (4,)):
        raise Unreadable(
            f"an array must be uint8 and shaped (height, width, 3), not {array.dtype} {array.shape}"
        )
    check_size(array.shape[1], array.shape[0])
    return Image.fromarray(array)


def _prepare(image: Image.Image, scale: int = 1) -> Picture:
    """Shrink, flatten and turn an image whose decoder has already shrunk it by `scale`."""
    image.load()
    turn, profile, shrink = _turn_of(image), _rgb_profile(image), shrink_factor(*image.size)
    primaries = hdr_primaries(image.info)
    image = _eight_bit_colour(image)
    if shrink > 1:
        image = image.reduce(shrink)
    if turn is not None:
        image = image.transpose(turn)
    if primaries is not None:
        return Picture(as_srgb(_flatten(image), primaries), scale * shrink, None)
    return Picture(_flatten(image), scale * shrink, profile)


def _turn_of(image: Image.Image) -> Image.Transpose | None:
    try:
        exif = Image.Image.getexif(image)  # a PNG's own method would decode it
        return _UPRIGHT.get(exif.get(ExifTags.Base.Orientation, 1))
    except _DAMAGE:  # viewers show such a picture as it is stored
        return None


def _rgb_profile(image: Image.Image) -> bytes | None:
    """The picture's profile, unless it is for grey or CMYK and so wrong for the RGB pixels."""
    profile = image.info.get("icc_profile")
    return profile if profile and profile[16:20] == b"RGB " else None


def _eight_bit_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):  # `convert` would clip 16-bit grey to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _flatten(image: Image.Image) -> NDArray[np.uint8]:
    """The pixels as RGB, with any transparency laid on a backdrop."""
    if image.mode == "RGBA" and np.asarray(alpha := image.getchannel("A")).min() < 255:
        backdrop = Image.new("RGB", image.size, backdrop_for(np.asarray(image)))
        backdrop.paste(image, mask=alpha)
        image = backdrop
    packed = np.frombuffer(image.tobytes("raw", "RGB"), np.uint8)
    return packed.reshape(image.height, image.width, 3)
