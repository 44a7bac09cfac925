"""Finds lines of small text round a board, and splits them into words."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from wordtrace.vision.lattice import Lattice, local_steps, transform
from wordtrace.vision.slicing import Pixels, Pyramid, Window

PITCH = 80
"""Pixels to a pitch in the strips that are searched, so that text is 12 to 32 pixels high."""
LINE_HEIGHTS = (0.13, 0.5)
"""In pitches. A caption is smaller than the board's letters, or about as large."""
WORD_SPACE = 0.25
"""Pitches across the widest space within a line."""
BELOW, BESIDE = 5, 12
"""Pitches from the board within which a phone, and a wide window, put the caption."""
FAINTEST_TEXT = 12
"""Grey levels by which text differs from its surroundings, even in a dark photo."""
SHORTEST_WORD = 1.5
"""The mean length of a line's words with their spaces is at least so many of its heights."""
MARGIN = 3
"""Pixels of a strip round a word that its blurred edge may reach."""


@dataclass(frozen=True)
class Word:
    """`patch` shows the word alone, light on black, with `ink_rows` rows of ink in its middle.

    `width` and `height` are those of its ink, in pixels of the whole picture.
    """

    patch: Pixels
    ink_rows: int
    width: float
    height: float


def lines_near(picture: Pyramid, lattice: Lattice, words: int) -> Iterator[list[Word]]:
    """Each line below the board or to its left that can be split into so many words."""
    for strip, scale in _strips(picture, lattice):
        for light_on_dark in (strip, 255 - strip):
            for line in _lines(light_on_dark, words):
                if found := _split(line, words, scale):
                    yield found


def _strips(picture: Pyramid, lattice: Lattice) -> Iterator[tuple[Pixels, float]]:
    """Upright views beside the board, each with the picture's pixels to one of its own."""
    rows, columns = lattice.rows, lattice.columns
    below = (-1.5, rows - 0.6), (columns + 0.5, rows + BELOW)
    beside = (-BESIDE, 0), (-0.4, rows)
    corners = [(x, y) for x in (0, picture.width) for y in (0, picture.height)]
    in_view = transform(np.linalg.inv(lattice.homography).astype(np.float64), corners)
    for area in np.array([below, beside]):
        if lattice.square_on:  # in a photo, a corner can lie beyond the horizon
            area[:] = area.clip(in_view.min(axis=0), in_view.max(axis=0))
        (left, top), (right, bottom) = area
        if min(right - left, bottom - top) < LINE_HEIGHTS[1]:
            continue
        nearest = np.array([[np.clip(columns / 2, left, right), np.clip(rows / 2, top, bottom)]])
        steps = local_steps(lattice.homography, nearest)
        middle = np.array([left + right, top + bottom]) / 2
        centre = lattice.project(nearest) + steps @ (middle - nearest[0])
        sides = (right - left, bottom - top)
        window = Window(round(sides[0] * lattice.aspect * PITCH), round(sides[1] * PITCH), sides[1])
        scale = float(np.linalg.norm(steps[0, :, 1])) / PITCH
        yield picture.cut(centre, steps * sides, window)[0], scale


def _lines(strip: Pixels, words: int) -> Iterator[Pixels]:
    """The parts of a strip that hold a long, low run of light marks."""
    surroundings = cv2.blur(strip, (PITCH // 2, PITCH // 2))
    ink = cv2.subtract(strip, surroundings) > FAINTEST_TEXT
    joined = cv2.blur(ink.view(np.uint8) * np.uint8(255), (round(WORD_SPACE * PITCH), 1))
    boxes = cv2.connectedComponentsWithStats(joined)[2][1:, :4]
    lowest, highest = (PITCH * height for height in LINE_HEIGHTS)
    for left, top, width, height in boxes[boxes[:, 2] > SHORTEST_WORD * words * boxes[:, 3]]:
        if lowest < height < highest and top >= MARGIN:
            yield strip[top - MARGIN : top + height + MARGIN, left : left + width]


def _split(line: Pixels, words: int, scale: float) -> list[Word]:
    """The line cut at its widest gaps; nothing if it has too few."""
    paper, full = np.percentile(line, (40, 99))
    shades = ((line - paper) / max(full - paper, 1)).clip(0, 1)
    ink = shades > 0.45
    inked = np.flatnonzero(ink.any(axis=0))
    gaps = np.diff(inked)
    if (gaps > 1).sum() < words - 1:
        return []
    cuts = np.sort(gaps.argsort(kind="stable")[len(gaps) - words + 1 :]) + 1
    found = []
    for columns in np.split(inked, cuts):
        across = slice(max(0, columns[0] - 1), columns[-1] + 2)
        rows = np.flatnonzero(ink[:, across].any(axis=1))
        down = slice(max(0, rows[0] - 1), rows[-1] + 2)
        patch = np.pad((shades[down, across] * 255).astype(np.uint8), MARGIN)
        width, height = (int(np.ptp(part)) + 1 for part in (columns, rows))
        found.append(Word(patch, height, width * scale, height * scale))
    return found
