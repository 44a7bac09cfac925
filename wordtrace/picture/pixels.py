"""The painter's work on arrays of pixels, all of it in place."""

from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from wordtrace.picture import covers
from wordtrace.picture.shapes import Area, Photo

Pixels = NDArray[Any]
"""uint8, shaped (height, width, RGB); OpenCV's annotations do not keep the element type."""

Colour = tuple[int, ...]

_SMOOTHER_ABOVE = 2.5  # magnification past which straight interpolation shows its steps
_HALVE_BELOW = 0.4  # magnification under which it would skip pixels, and fine detail shimmer


def part(canvas: Pixels, area: Area) -> Pixels:
    """A view of the pixels in an area."""
    x, y, width, height = area
    return canvas[
        max(0, round(y)) : max(0, round(y + height)), max(0, round(x)) : max(0, round(x + width))
    ]


def fill(canvas: Pixels, colour: Colour) -> None:
    canvas[:] = _plain(colour, 1, canvas.shape[1])  # NumPy repeats a row far faster than a pixel


def blend(canvas: Pixels, cover: covers.Cover, x: int, y: int, colour: Colour) -> None:
    """Lay a colour through a cover whose corner is at (x, y)."""
    covered, bare = cover
    height, width = covered.shape
    within = canvas[y : y + height, x : x + width]
    if within.shape[:2] != covered.shape or x < 0 or y < 0:
        within = part(canvas, Area(x, y, width, height))
        height, width = within.shape[:2]
        covered, bare = (share[max(-y, 0) :, max(-x, 0) :][:height, :width] for share in cover)
    if within.size:
        cv2.blendLinear(_plain(colour, height, width), within, covered, bare, within)


def paste_photo(canvas: Pixels, shape: Photo, photo: Pixels) -> None:
    """Only the part that is shown is resized, straight into the canvas."""
    height, width = photo.shape[:2]
    x, y, across, down = shape.source
    source = part(photo, Area(x * width, y * height, across * width, down * height))
    within = part(canvas, shape.area)
    if not (source.size and within.size):
        return
    target = np.empty_like(within) if shape.oval else within
    _resize(source, target)
    if shape.brightness != 1:
        cv2.LUT(target, (np.arange(256) * shape.brightness).astype(np.uint8), target)
    if shape.oval:
        cv2.blendLinear(target, within, *covers.oval(*within.shape[:2]), within)


def _resize(source: Pixels, target: Pixels) -> None:
    height, width = target.shape[:2]
    while width < _HALVE_BELOW * source.shape[1] and len(source) > 1:
        source = cv2.resize(source, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    smooth = cv2.INTER_CUBIC if width > _SMOOTHER_ABOVE * source.shape[1] else cv2.INTER_LINEAR
    cv2.resize(source, (width, height), target, interpolation=smooth)


@lru_cache(maxsize=512)
def _plain(colour: Colour, height: int, width: int) -> Pixels:
    return np.frombuffer(bytes(colour) * (height * width), np.uint8).reshape(height, width, 3)
