"""Small discs beside tiles: a move's number, a doubt, a correction, or a swap's old letter."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from wordtrace.picture import tiles
from wordtrace.picture.places import Places
from wordtrace.picture.shapes import Line, Shape
from wordtrace.result import Result
from wordtrace.solver.board import Board, Cell
from wordtrace.solver.goals.goal import Word

Mark = tuple[Cell, str, str]
"""A cell, the label to put beside it, and the disc's colour."""

_CORNERS = (-1 + 1j, 1 + 1j, -1 - 1j, 1 - 1j)
"""In order of preference: games print their badges and values in the top corners."""

_REACH = 0.36  # pitches across and down from a tile's centre


def tile_marks(result: Result) -> list[Mark]:
    """A mark for each tile that is unsure or was corrected."""
    unsure = [(cell, tiles.UNSURE, "doubt") for cell in result.doubtful]
    return unsure + [(cell, tiles.CORRECTED, "corrected") for cell in result.corrected]


def outlines(places: Places, marks: Iterable[Mark]) -> list[Shape]:
    return [shape for cell, _, colour in marks for shape in tiles.outline(places, cell, colour)]


def placed(places: Places, marks: Iterable[Mark], words: Sequence[Word] = ()) -> list[Shape]:
    """Put each mark on a corner of its tile that no path and no other mark takes, if any."""
    radius = tiles.mark_radius(places)
    centres = places.centres
    busy = [(centres[a] + centres[b]) / 2 for word in words for a, b in pairwise(word.path)]
    shapes: list[Shape] = []
    for cell, label, colour in marks:
        corners = [centres[cell] + corner * _REACH * places.pitch for corner in _CORNERS]
        spot = max(corners, key=lambda at: min([2.4 * radius, *(abs(at - b) for b in busy)]))
        busy.append(spot)
        shapes += tiles.mark(label, spot, radius, colour)
    return shapes


def swapped_out(board: Board, places: Places, word: Word) -> list[Shape]:
    """Beside each swapped tile, the letter that it had, struck through."""
    shapes: list[Shape] = []
    radius = tiles.mark_radius(places)
    for (row, col), _ in word.swaps:
        spot = places.centres[row, col] + _CORNERS[-1] * _REACH * places.pitch
        *discs, letter = tiles.mark(board.rows[row][col], spot, radius, "white")
        ends = (spot + radius * (-0.6 + 0.6j), spot + radius * (0.6 - 0.6j))
        shapes += [*discs, letter, Line(ends, 0.1 * radius, "TW")]
    return shapes
