"""Text on an RGB array. Rendered glyphs are kept, since FreeType is most of the cost."""

import io
import threading
from functools import cache, lru_cache
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from wordtrace.picture.palette import Colour
from wordtrace.picture.shapes import Canvas

_FONT_FILE = Path(__file__).with_name("font") / "Lexend-Bold.ttf"
_CAP_HEIGHT = 0.7  # of the font's size
_SMALLEST = 8
_FREETYPE = threading.Lock()  # a face may be used by one thread at a time

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


def write(
    canvas: Canvas, text: str, x: float, y: float, size: int, colour: Colour, align: float = LEFT
) -> float:
    """Write with the capitals' middle at `y`, and return the x at which the text ends."""
    x -= align * width_of(text, size)
    baseline = round(y + size * _CAP_HEIGHT / 2)
    for character in text:
        mask, left, top, advance = _glyph(character, size)
        _stamp(canvas, mask, round(x) + left, baseline + top, colour)
        x += advance
    return x


def width_of(text: str, size: int) -> float:
    return size * sum(map(_advance, text))


def fitted(text: str, size: float, room: float) -> int:
    """The largest size up to `size` at which the text fits. Sizes are even, to share glyphs."""
    return max(_SMALLEST, int(min(size, room / max(width_of(text, 1), 0.01))) // 2 * 2)


def wrapped(text: str, size: int, room: float) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width_of(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _stamp(canvas: Canvas, mask: NDArray[np.float32], x: int, y: int, colour: Colour) -> None:
    area = canvas[max(y, 0) : max(y + mask.shape[0], 0), max(x, 0) : max(x + mask.shape[1], 0)]
    if area.size:
        cover = mask[max(-y, 0) :, max(-x, 0) :][: area.shape[0], : area.shape[1]]
        paint = _paint(colour, *area.shape[:2])
        cv2.blendLinear(paint, area, cover, 1 - cover, area)


@lru_cache(maxsize=1024)
def _paint(colour: Colour, height: int, width: int) -> Canvas:
    return np.full((height, width, 3), colour, np.uint8)


@lru_cache(maxsize=2048)
def _glyph(character: str, size: int) -> tuple[NDArray[np.float32], int, int, float]:
    """Coverage from 0 to 1, its offset from the pen on the baseline, and the pen's advance."""
    with _FREETYPE:
        font = _font(size)
        left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
        mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
        ImageDraw.Draw(mask).text((-left, -top), character, 255, font, anchor="ls")
    return np.asarray(mask, np.float32) / np.float32(255), left, top, size * _advance(character)


@lru_cache(maxsize=1024)
def _advance(character: str) -> float:
    """In font sizes."""
    with _FREETYPE:
        return _font(1000).getlength(character) / 1000


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(_font_bytes()), size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _font_bytes() -> bytes:
    """FreeType cannot open a path with accents on Windows, so it is given the bytes."""
    return _FONT_FILE.read_bytes()
