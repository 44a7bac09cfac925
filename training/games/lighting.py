"""What light, exposure and a screen's settings do to a game's colours.

Each function takes RGB pixels and a seeded `Random`. They work on amounts of light, as the real
causes do.
"""

from collections.abc import Callable
from random import Random

import cv2
import numpy as np

from wordtrace.vision.slicing import Floats, Pixels

_LEVELS = np.linspace(0, 1, 256)
LIGHT = np.where(_LEVELS < 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
"""The amount of light that each level stands for in sRGB."""
HDR_WHITE = 203 / 10_000
"""The light of a screen's white in an HDR picture, whose scale ends at 10,000 nits."""

_SRGB_TO_BT2020 = np.array([(0.627, 0.329, 0.043), (0.069, 0.920, 0.011), (0.016, 0.088, 0.896)])


def coloured_light(pixels: Pixels, rng: Random) -> Pixels:
    """A lamp of any colour upsets the white balance, and shines on the glass."""
    gains = _any_tint(rng, 0.25) * rng.uniform(0.7, 1.5)
    return _exposed(pixels, gains, _any_tint(rng, 0) * rng.uniform(0, 0.06))


def washed_out(pixels: Pixels, rng: Random) -> Pixels:
    """Overexposed until light tiles are nearly white, behind a grey reflection."""
    gains = _any_tint(rng, 0.65) * rng.uniform(1.5, 3.2)
    return _saturated(_exposed(pixels, gains, rng.uniform(0.01, 0.12)), rng.uniform(0.7, 1))


def dark(pixels: Pixels, rng: Random) -> Pixels:
    """Underexposed by two to three and a half stops."""
    return _exposed(pixels, _any_tint(rng, 0.55) * rng.uniform(0.09, 0.25), 0)


def webcam(pixels: Pixels, rng: Random) -> Pixels:
    """Balanced for a warm room, so that a screen looks blue, with harsh contrast and colour."""
    gains = np.array([rng.uniform(0.4, 0.9), 1, rng.uniform(1.1, 2.2)]) * rng.uniform(0.8, 1.8)
    exposed = _exposed(pixels, gains, -rng.uniform(0, 0.02))
    return _saturated(exposed, rng.uniform(1, 1.7))


def dimmed(pixels: Pixels, rng: Random) -> Pixels:
    """Under the dark veil of a pause menu or a system dialog."""
    return (pixels * np.float32(rng.uniform(0.35, 0.75))).round().astype(np.uint8)


def night_filter(pixels: Pixels, rng: Random) -> Pixels:
    """Through a filter that takes out blue."""
    blue = rng.uniform(0.25, 0.6)
    return _exposed(pixels, np.array([1, blue**0.45, blue]), 0)


def hdr_as_stored(pixels: Pixels, rng: Random) -> Pixels:
    """Stored as HDR (PQ, BT.2020), and then converted by a program that ignores that."""
    power = (LIGHT[pixels] @ _SRGB_TO_BT2020.T * HDR_WHITE) ** 0.159302
    levels = ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375
    return (levels * 255).round().astype(np.uint8)


def _any_tint(rng: Random, least: float) -> Floats:
    gains = np.array([least ** rng.random() if least else rng.random() for _ in "rgb"])
    return gains / gains.max()


def _exposed(pixels: Pixels, gains: Floats, reflection: Floats | float) -> Pixels:
    levels = np.interp(LIGHT[:, None] * gains + reflection, LIGHT, np.arange(256))
    return np.asarray(cv2.LUT(pixels, levels.round().astype(np.uint8)[:, None]), np.uint8)


def _saturated(pixels: Pixels, factor: float) -> Pixels:
    mixing = factor * np.eye(3) + (1 - factor) * np.array([0.299, 0.587, 0.114])
    return np.asarray(cv2.transform(pixels, mixing), np.uint8)


Lighting = Callable[[Pixels, Random], Pixels]

OF_PHOTOS: dict[str, Lighting] = {
    "coloured-light": coloured_light,
    "washed-out": washed_out,
    "dark": dark,
    "webcam": webcam,
}
OF_SCREENSHOTS: dict[str, Lighting] = {
    "dimmed": dimmed,
    "night-filter": night_filter,
    "hdr": hdr_as_stored,
}
