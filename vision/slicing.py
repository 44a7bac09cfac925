"""Cuts upright, evenly scaled patches out of a picture. Training and reading share this."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

NOISE_FLOOR = 4.0
"""Grey levels of spread that are noise, so that a blank patch stays blank when normalised."""

LONGEST_STRIDE = 1.5
"""Picture pixels for each pixel of a patch, past which a halving is used, against aliasing."""
STRING_IN_PITCHES, STRING_IN_LETTERS = 1.05, 4.4
"""The widest that a tile of several letters can be, by each measure."""


@dataclass(frozen=True)
class Window:
    """A model's input: its size in pixels, and how many units of the subject its height spans."""

    width: int
    height: int
    span: float


TILE = Window(40, 40, 2.2)  # letter heights: room for an accent above and a bar below
STRING = Window(56, 24, 1.7)  # letter heights; `string_width` gives the width
CELL = Window(48, 48, 1.25)  # pitches: badges overhang their tile
MARK = Window(32, 32, 2.9)  # heights of the small print
SPOT_STRIDE = 4
"""Pixels of a `CELL` patch for each place at which small print is looked for."""
USUAL_PRINT = 0.1
"""The height of small print, in `CELL` patch sides, against which its size is predicted."""


def string_width(pitch: float, letter: float) -> float:
    """How wide a patch must be to hold a tile of several letters and none of its neighbours."""
    return min(STRING_IN_PITCHES * pitch, STRING_IN_LETTERS * letter)


class Pyramid:
    """A grey picture and its halvings, so that a patch of any scale is cut without aliasing."""

    def __init__(self, grey: MatLike) -> None:
        self._levels: list[MatLike] = [grey]
        self.height, self.width = grey.shape

    def level(self, halvings: int) -> MatLike:
        """The picture halved so many times."""
        while len(self._levels) <= halvings:
            last = self._levels[-1]
            if min(last.shape) < 2:
                return last
            even = last[: last.shape[0] & ~1, : last.shape[1] & ~1]
            self._levels.append(
                cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            )
        return self._levels[halvings]

    def holds(self, places: Floats, margin: float = 0) -> NDArray[np.bool_]:
        """Which of `places` (..., 2) of (x, y) are in the picture or within `margin` of it."""
        size = (self.width, self.height)
        return np.asarray(((places >= -margin) & (places - margin < size)).all(axis=-1))

    def greys(self, places: Floats) -> Floats:
        """The grey level at each of `places` (..., 2) of (x, y)."""
        return sample(self._levels[0], places)

    def cut(self, centres: Floats, axes: Floats, window: Window) -> Pixels:
        """Patches (n, height, width) around `centres` (n, 2) of (x, y).

        The columns of each of `axes` (n, 2, 2) are a patch's whole width and height, as vectors
        in the picture.
        """
        size = (window.width, window.height)
        steps = axes / size
        origins = centres - steps @ ((np.array(size) - 1) / 2)
        strides = np.sqrt(np.abs(np.linalg.det(steps)))
        levels = np.ceil(np.log2(np.maximum(strides / LONGEST_STRIDE, 1))).astype(int)
        matrices = np.dstack([steps, origins + 0.5]).copy() / 2.0 ** levels[:, None, None]
        matrices[:, :, 2] -= 0.5
        patches = np.empty((len(centres), window.height, window.width), np.uint8)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        for patch, matrix, halvings in zip(patches, matrices, levels.tolist(), strict=True):
            cv2.warpAffine(self.level(halvings), matrix, size, patch, flags, cv2.BORDER_REPLICATE)
        return patches


def sample(pixels: MatLike, places: Floats) -> Floats:
    """The pixel nearest to each of `places` (..., 2) of (x, y). Outside the picture, its edge's."""
    height, width = pixels.shape[:2]
    x = np.minimum(np.maximum(places[..., 0] + 0.5, 0), width - 1).astype(np.intp)
    y = np.minimum(np.maximum(places[..., 1] + 0.5, 0), height - 1).astype(np.intp)
    in_a_row = pixels.reshape(height * width, *pixels.shape[2:])
    return np.asarray(in_a_row.take(y * width + x, axis=0), np.float64)


def normalise(patches: Pixels) -> NDArray[np.float32]:
    """Patches as a model takes them: (n, 1, height, width), of even brightness and contrast."""
    batch = patches[:, None].astype(np.float32)
    batch -= batch.mean(axis=(2, 3), keepdims=True)
    batch /= np.sqrt(np.square(batch).mean(axis=(2, 3), keepdims=True)) + NOISE_FLOOR
    return batch


def rotation(angle: float) -> Floats:
    """The matrix that turns a picture's vectors anticlockwise, as seen, by `angle` radians."""
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, sin], [-sin, cos]])
