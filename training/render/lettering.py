"""The effects that games put on their letters."""

from random import Random

import cv2
import numpy as np
from PIL import Image

from training.render.canvas import BLACK, WHITE, contrasting, mix, noise, stamp
from training.render.style import Style
from wordtrace.vision.slicing import Pixels

SOLID = 0.5
"""The share of its box past which a letter made heavier would lose its holes."""


def decorated(
    rng: Random,
    page: Image.Image,
    mask: Pixels,
    at: tuple[float, float],
    height: float,
    style: Style,
) -> Pixels:
    """Perhaps changes the width, weight, slant or wear of `mask`, and draws a shadow or outline."""
    if rng.random() < 0.15:
        mask = _reshaped(rng, mask, height)
    tall, wide = mask.shape
    if rng.random() < 0.03:
        slant = rng.uniform(0.1, 0.22)
        shear = np.array([[1, -slant, slant * tall / 2], [0, 1, 0]])
        mask = np.asarray(cv2.warpAffine(mask, shear, (wide, tall)), np.uint8)
    if rng.random() < 0.08:  # as by hand
        sway = np.array([noise(rng, (wide, tall), (3, 5)) for _ in "yx"], np.float32) / 255 - 0.5
        y, x = np.indices(mask.shape, np.float32) + sway * np.float32(0.2 * height)
        mask = np.asarray(cv2.remap(mask, x, y, cv2.INTER_LINEAR), np.uint8)
    if rng.random() < 0.07:
        wear = noise(rng, (wide, tall), rng.choice([(1, 3), (12, 20), (24, 40)])) / 255
        mask = (mask * (1 - wear * rng.uniform(0.3, 0.8))).astype(np.uint8)
    reach, effect = height * rng.uniform(0.02, 0.07), rng.random()
    if effect < 0.08:
        shade = mix(style.tile, rng.choice([BLACK, WHITE]), 0.6)
        stamp(page, mask, at[0] + reach * rng.randint(0, 1), at[1] + reach, shade)
    elif effect < 0.15:
        pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * round(reach) + 1,) * 2)
        outline = np.asarray(cv2.dilate(np.pad(mask, len(pen)), pen), np.uint8)
        stamp(page, outline, *at, contrasting(rng, style.ink))
    return mask


def _reshaped(rng: Random, mask: Pixels, height: float) -> Pixels:
    """Narrower or wider, and perhaps with heavier stems, as in another cut of the family."""
    width = max(1, round(mask.shape[1] * rng.uniform(0.8, 1.2)))
    cut = cv2.resize(mask, (width, len(mask)), interpolation=cv2.INTER_AREA)
    reach = round(height * rng.uniform(0, 0.035))
    if np.count_nonzero(cut > 127) < SOLID * height * width:
        cut = cv2.dilate(np.pad(cut, ((0, 0), (reach, reach))), np.ones((1, 2 * reach + 1)))
    return np.asarray(cut, np.uint8)
