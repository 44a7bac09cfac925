"""`cv2.dnn`, for networks that take grey patches."""

from typing import Any

import numpy as np

from .bridge import as_array, opencv


class Net:
    def __init__(self, net: Any) -> None:
        self._net = net

    def setInput(self, blob: np.ndarray) -> None:
        """`blob` is shaped (patches, 1, height, width)."""
        self._batch = np.ascontiguousarray(blob.squeeze(axis=1), np.float32)

    def forward(self) -> np.ndarray:
        return as_array(*opencv.forward(self._net, self._batch).to_py())


def readNetFromONNX(buffer: np.ndarray) -> Net:
    return Net(opencv.readNet(buffer))
