"""Smooth shapes on an RGB array. A point is a complex number, x + yj, so turning is multiplying."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from wordtrace.picture.palette import Colour

Canvas = NDArray[Any]
"""uint8, shaped (height, width, RGB); OpenCV's annotations do not keep the element type."""

Points = Sequence[complex] | NDArray[np.complex128]

_SHIFT = 4  # OpenCV takes coordinates in sixteenths of a pixel
_ONE = 1 << _SHIFT


def blank(height: int, width: int, colour: Colour) -> Canvas:
    canvas = np.empty((height, width, 3), np.uint8)
    canvas[:] = np.full((width, 3), colour, np.uint8)
    return canvas


def polygon(canvas: Canvas, points: Points, colour: Colour) -> None:
    cv2.fillPoly(canvas, [_fixed(points)], colour, cv2.LINE_AA, _SHIFT)


def line(canvas: Canvas, points: Points, width: float, colour: Colour) -> None:
    thickness = max(1, round(width))
    cv2.polylines(canvas, [_fixed(points)], False, colour, thickness, cv2.LINE_AA, _SHIFT)


def disc(canvas: Canvas, centre: complex, radius: float, colour: Colour) -> None:
    at = round(centre.real * _ONE), round(centre.imag * _ONE)
    cv2.circle(canvas, at, round(radius * _ONE), colour, cv2.FILLED, cv2.LINE_AA, _SHIFT)


def box(canvas: Canvas, centre: complex, size: complex, radius: float, colour: Colour) -> None:
    """A filled rectangle with round corners; `size` is width + height j."""
    across, down = size.real / 2 - radius, size.imag / 2 - radius
    corners = np.array([across, -across, -across, across]) + np.array([1j, 1j, -1j, -1j]) * down
    outline = centre + corners[:, None] + radius * _QUARTERS
    cv2.fillConvexPoly(canvas, _fixed(outline.ravel()), colour, cv2.LINE_AA, _SHIFT)


_QUARTERS = np.exp(0.5j * np.pi * (np.arange(4)[:, None] + np.linspace(0, 1, 6)))


def _fixed(points: Points) -> NDArray[np.int32]:
    scaled = np.asarray(points, np.complex128) * _ONE
    return scaled.view(np.float64).round().astype(np.int32).reshape(-1, 2)
