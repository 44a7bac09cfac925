"""Colours, shapes and textures to draw with."""

from functools import lru_cache
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw

from wordtrace.vision.slicing import Pixels

Colour = tuple[int, int, int]
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def luminance(colour: Colour) -> float:
    """The grey level of a colour."""
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`share` of the way from the first colour to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def any_colour(rng: Random) -> Colour:
    """A colour, often near white or black as interfaces are."""
    hue = (rng.randrange(256), rng.randrange(256), rng.randrange(256))
    return mix(hue, rng.choice([WHITE, WHITE, BLACK]), rng.choice([0, 0.3, 0.6, 0.85, 0.95, 1]))


def contrasting(rng: Random, ground: Colour, least: float = 70) -> Colour:
    """A colour at least `least` grey levels from `ground`."""
    while abs(luminance(colour := any_colour(rng)) - luminance(ground)) < least:
        pass
    return colour


def stamp(page: Image.Image, mask: Pixels, x: float, y: float, paint: Colour | Image.Image) -> None:
    """Paint through `mask`, centred on the pixel (x, y)."""
    height, width = mask.shape
    left, top = round(x - (width - 1) / 2), round(y - (height - 1) / 2)
    page.paste(paint, (left, top, left + width, top + height), Image.fromarray(mask))


@lru_cache(maxsize=64)
def rounded(width: float, height: float, radius: float, line: float = 0) -> Pixels:
    """A smooth rounded rectangle, or its outline; `radius` is a share of the shorter side."""
    size = (2 * max(2, round(width)), 2 * max(2, round(height)))
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, size[0] - 1, size[1] - 1),
        radius * min(size),
        fill=None if line else 255,
        outline=255,
        width=max(1, round(2 * line)),
    )
    return np.asarray(mask.reduce(2))


def polygon(rng: Random, size: float) -> Pixels:
    """A gem, star or other solid icon."""
    corners, side = rng.choice([3, 4, 6, 8, 10]), max(3, round(size))
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False) + rng.choice([0, np.pi / 2, np.pi])
    radii = np.where(np.arange(corners) % 2 * (corners > 6), 0.45, 1) * side
    points = np.stack([np.sin(angles) * radii * rng.uniform(0.6, 1), np.cos(angles) * radii], 1)
    mask = Image.new("L", (2 * side, 2 * side))
    ImageDraw.Draw(mask).polygon([(x, y) for x, y in points + side], 255)
    return np.asarray(mask.reduce(2))


def noise(rng: Random, size: tuple[int, int], cells: tuple[int, int]) -> Pixels:
    """Smooth noise of `size` (width, height) with so many bumps across and down."""
    bumps = np.frombuffer(rng.randbytes(cells[0] * cells[1]), np.uint8).reshape(cells[::-1])
    return np.asarray(cv2.resize(bumps, size, interpolation=cv2.INTER_LINEAR), np.uint8)


def textured(rng: Random, size: tuple[int, int], colour: Colour, depth: float) -> Image.Image:
    """A surface of one colour with grain, mottling or a gradient as deep as `depth` (0 to 1)."""
    page = Image.new("RGB", size, colour)
    if depth:
        cells = rng.choice([(1, 2), (2, 2), (3, 40), (40, 3), (12, 12), (50, 50)])
        shade = mix(colour, BLACK if luminance(colour) > 80 else WHITE, depth)
        page.paste(shade, (0, 0, *size), Image.fromarray(noise(rng, size, cells)))
    return page
