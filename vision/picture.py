"""A decoded picture, wherever it was decoded."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

MAX_BYTES = 100_000_000
MAX_PIXELS = 120_000_000
ENOUGH_PIXELS = 3_000_000
"""Larger pictures are shrunk by a whole factor, but never below this: 12 megapixels halve."""


@dataclass(frozen=True, eq=False)
class Picture:
    """Upright pixels, shaped (height, width, RGB), and the ICC profile that they are in, if any.

    `scale` is how many of the original's pixels each of these spans.
    """

    pixels: NDArray[np.uint8]
    scale: int = 1
    profile: bytes | None = None


def shrink_factor(width: int, height: int) -> int:
    """The whole factor by which a picture of this size is shrunk before it is read."""
    return max(1, math.isqrt(width * height // ENOUGH_PIXELS))
