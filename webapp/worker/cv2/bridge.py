"""Carries arrays to OpenCV.js and back."""

from typing import Any

import numpy as np
import opencv as opencv  # scripts/opencv.js

OUTPUT = None
"""Stands for an argument that OpenCV fills in."""


def call(name: str, *arguments: object) -> list[np.ndarray]:
    """The arrays that an OpenCV function fills in or returns. A tuple is a (width, height)."""
    given = (np.ascontiguousarray(a) if isinstance(a, np.ndarray) else a for a in arguments)
    return [as_array(*output) for output in opencv.call(name, *given).to_py()]


def as_array(values: Any, shape: list[int]) -> np.ndarray:
    return np.asarray(values).reshape(shape)
