"""A path as one bold stroke: a disc under each letter, a green start and an arrow on each step.

The letters on it are written anew, dark on light, so they are readable whatever lies beneath.
Lengths are in pitches.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordtrace.picture.metrics import CENTRE, write
from wordtrace.picture.places import Places
from wordtrace.picture.shapes import Disc, Line, Polygon, Shape
from wordtrace.solver.board import Board, Cell
from wordtrace.solver.goals.goal import Word
from wordtrace.solver.language.language import lower_case

_WIDTH = 0.27
_CASING = 0.035
_START_RIM = 0.06
_HOLLOW = 0.05  # the rim of an uncertain answer's discs
_LETTER = 1.42  # the font's size, in radii of its disc

_ARROW = (0.115, -0.085 + 0.1j, -0.04, -0.085 - 0.1j)

_FINE_BELOW = 70
"""Pixels of pitch. On smaller tiles an arrow within the line would seem to cut it, so the line is
slimmer and has arrowheads of its own colour instead."""

_FINE_WIDTH = 0.13
_HEAD = (0.07, -0.22 + 0.2j, -0.22 - 0.2j)  # from the edge of the disc that it points to


def stroke(
    board: Board, places: Places, word: Word, colour: str = "path", cased: bool = True
) -> list[Shape]:
    """A word's path. `cased` gives it a dark rim, which a plain dark background does not need.

    An answer that is not certain is drawn hollow.
    """
    pitch, radius = places.pitch, places.spot * places.pitch
    fine = pitch < _FINE_BELOW
    width = _FINE_WIDTH if fine else _WIDTH
    points = [places.centres[cell] for cell in word.path]
    heads = list(_heads(places, points)) if fine else []
    start = radius + _START_RIM * pitch

    shapes: list[Shape] = []
    if cased:
        rim = max(_CASING * pitch, 2)
        shapes.append(Line(points, width * pitch + 2 * rim, "casing"))
        shapes += [Line([*head, head[0]], 2 * rim, "casing") for head in heads]
        shapes += [
            Disc(at, (radius if n else start) + rim, "casing") for n, at in enumerate(points)
        ]
    shapes += [Line(points, width * pitch, colour), *_bridges(places, word.path, width)]
    shapes += [Polygon(head, colour) for head in heads] if fine else _arrows(places, word.path)
    shapes += [Disc(at, radius, colour) for at in points[1:]]
    if fine:
        shapes.append(Disc(points[0], start, "start"))
    else:
        rings = ((start, colour), (radius + 0.02 * pitch, "casing"), (radius, "start"))
        shapes += [Disc(points[0], *ring) for ring in rings]
    return shapes + _letters(board, places, word)


def spot_letters(letters: str, centre: complex, radius: float, colour: str) -> Shape:
    """A tile's letters, as large as a disc of this radius holds."""
    return write(letters, centre, _LETTER * radius, colour, 1.7 * radius, CENTRE)


def crossing(start: Cell, end: Cell) -> frozenset[Cell]:
    """The step that would cross this one. For a straight step, that is the step itself."""
    return frozenset(((start[0], end[1]), (end[0], start[1])))


def _letters(board: Board, places: Places, word: Word) -> list[Shape]:
    """Each tile's letters. A swapped tile has its new letter, on a colour of its own."""
    radius, rim = places.spot * places.pitch, _HOLLOW * places.pitch
    swaps = dict(word.swaps)
    shapes: list[Shape] = []
    for cell, letters in zip(word.path, _as_used(board, word), strict=True):
        centre, ink = places.centres[cell], "ink"
        if cell in swaps:
            shapes.append(Disc(centre, radius - rim * (cell == word.path[0]), "swap"))
        elif word.certain is False:
            shapes.append(Disc(centre, radius - rim, "ink"))
            ink = "white"
        shapes.append(spot_letters(letters, centre, radius, ink))
    return shapes


def _as_used(board: Board, word: Word) -> Iterator[str]:
    """The tiles of a path: a swapped one as its new letter, an either/or as the side in use."""
    swaps, rest = dict(word.swaps), lower_case(word.word)
    for row, col in word.path:
        tile = swaps[row, col].upper() if (row, col) in swaps else board.rows[row][col]
        if "/" in tile:
            sides = [side for side in tile.split("/") if rest.startswith(lower_case(side))]
            tile = sides[0] if len(sides) == 1 else tile
        yield tile
        rest = rest[len(tile.strip("-")) :] if "/" not in tile else ""


def _ahead(places: Places, tail: complex, tip: complex) -> complex:
    """One pitch in the direction of a step."""
    return (tip - tail) / abs(tip - tail) * places.pitch


def _bridges(places: Places, path: Sequence[Cell], width: float) -> Iterator[Shape]:
    """Lift each step over an earlier one that it crosses, by a dark edge on either side."""
    earlier = set()
    for start, end in pairwise(path):
        if crossing(start, end) in earlier:
            tail, tip = places.centres[start], places.centres[end]
            ahead = _ahead(places, tail, tip)
            for side in (1j, -1j):
                edge = (tail + tip) / 2 + ahead * side * (width + _CASING) / 2
                ends = (edge - ahead * width / 2, edge + ahead * width / 2)
                yield Line(ends, _CASING * places.pitch, "casing")
        earlier.add(frozenset((start, end)))


def _arrows(places: Places, path: Sequence[Cell]) -> Iterator[Shape]:
    """An arrow on the middle of each step, unless a later step passes over it there."""
    order = {frozenset(step): number for number, step in enumerate(pairwise(path))}
    for number, (start, end) in enumerate(pairwise(path)):
        if order.get(crossing(start, end), 0) > number:
            continue
        tail, tip = places.centres[start], places.centres[end]
        ahead = _ahead(places, tail, tip)
        past_rim = _START_RIM / 2 * ahead if start == path[0] else 0
        middle = (tail + tip) / 2 + past_rim
        yield Polygon([middle + ahead * corner for corner in _ARROW], "ink")


def _heads(places: Places, points: Sequence[complex]) -> Iterator[list[complex]]:
    for tail, tip in pairwise(points):
        ahead = _ahead(places, tail, tip)
        yield [tip + ahead * (corner - places.spot) for corner in _HEAD]
