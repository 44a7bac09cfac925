"""Runs the embedded ONNX models on `cv2.dnn`."""

import threading
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from wordtrace.vision.slicing import Floats, Pixels, normalise

NAMES = ("tiles", "strings", "spots", "marks")
_turn = threading.Lock()  # a `Net` holds its input, so threads take turns


@cache
def load(name: str) -> cv2.dnn.Net:
    """The model, from an array: OpenCV 5 crashes on `bytes`, and Windows on non-ASCII paths."""
    model = Path(__file__).with_name("models") / f"{name}.onnx"
    return cv2.dnn.readNetFromONNX(np.fromfile(model, np.uint8))


def run(name: str, patches: Pixels) -> Floats:
    """A model's raw output for each patch."""
    batch = normalise(patches)
    with _turn:
        net = load(name)
        net.setInput(batch)
        return net.forward().astype(np.float64)


def softmax(scores: Floats, axis: int = -1) -> Floats:
    """Scores as probabilities."""
    weights = np.exp(scores - scores.max(axis, keepdims=True))
    return weights / weights.sum(axis, keepdims=True)
