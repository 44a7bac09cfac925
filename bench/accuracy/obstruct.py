"""Copies of a screenshot with something in the way. They share no drawing with the training."""

from collections.abc import Callable
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordtrace.vision.slicing import Pixels

Box = tuple[float, float, float, float]
"""The board's left, top, right and bottom, in pixels."""

THEMES = (("#ececf0", "black"), ("white", "black"), ("#2c2c2e", "white"), ("#555555", "white"))
MESSAGES = (("Dad", "Ring me when you land"), ("Low Battery", "20% remaining"), ("Saved", ""))


def _with_panel(pixels: Pixels, rng: Random, box: Box) -> Pixels:
    page, (paper, ink), height = Image.fromarray(pixels), rng.choice(THEMES), box[3] - box[1]
    draw = ImageDraw.Draw(page)
    draw.rounded_rectangle(box, height * rng.uniform(0.1, 0.4), paper)
    font = ImageFont.load_default(max(6, height / 5))
    for share, line in zip((0.2, 0.52), rng.choice(MESSAGES), strict=True):
        draw.text((box[0] + 0.4 * height, box[1] + share * height), line, ink, font)
    return np.asarray(page)


def under_a_banner(pixels: Pixels, rng: Random, board: Box) -> Pixels:
    """A notification comes down over up to 30% of the board."""
    left, top, right, bottom = board
    width, edge = right - left, top + (bottom - top) * rng.uniform(0.01, 0.3)
    height = width * rng.uniform(0.2, 0.32)
    return _with_panel(pixels, rng, (left - width / 12, edge - height, right + width / 12, edge))


def under_a_toast(pixels: Pixels, rng: Random, board: Box) -> Pixels:
    """A message of any width lies somewhere over the board's lower half."""
    left, top, right, bottom = board
    width, height = (right - left) * rng.uniform(0.4, 1.1), (right - left) * rng.uniform(0.1, 0.22)
    x, y = (left + right - width) / 2, top + (bottom - top) * rng.uniform(0.5, 0.97)
    return _with_panel(pixels, rng, (x, y, x + width, y + height))


def cut(pixels: Pixels, rng: Random, board: Box) -> Pixels:
    """The picture ends up to 28% inside one side of the board."""
    left, top, right, bottom = board
    share = rng.uniform(0.02, 0.28)
    across, down = share * (right - left), share * (bottom - top)
    sides = (
        pixels[round(top + down) :],
        pixels[: round(bottom - down)],
        pixels[:, round(left + across) :],
        pixels[:, : round(right - across)],
    )
    return rng.choice(sides).copy()


def side_by_side(pixels: Pixels, other: Pixels, rng: Random) -> Pixels:
    """Beside another screenshot, brought to the same height."""
    size = (round(other.shape[1] * len(pixels) / len(other)), len(pixels))
    pair = [pixels, np.asarray(Image.fromarray(other).resize(size, Image.Resampling.BILINEAR))]
    return np.hstack(pair[:: rng.choice([1, -1])])


OBSTRUCTIONS: dict[str, Callable[[Pixels, Random, Box], Pixels]] = {
    "banner": under_a_banner,
    "toast": under_a_toast,
    "cut": cut,
}
