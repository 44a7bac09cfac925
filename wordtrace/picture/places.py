"""Where a board's tiles lie in a drawing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product

from wordtrace.solver.board import Cell

LARGEST_WHOLE = 8
"""A board with more rows or columns than this is too fine to show a path on a small grid."""

_SMALLEST_WINDOW = 5  # tiles: fewer would show too little of a path's surroundings

_USUAL_SPOT = 0.33


@dataclass(frozen=True)
class Places:
    """Each cell's centre, and the `pitch` or distance from one to the next.

    `spot` is the radius, in pitches, of the disc that a path puts under a letter.
    """

    centres: Mapping[Cell, complex]
    pitch: float
    spot: float = _USUAL_SPOT


def even_places(
    rows: range, columns: range, corner: complex, pitch: float, spot: float = _USUAL_SPOT
) -> Places:
    """Square cells, from the top left `corner` of the first."""
    first = corner + pitch * complex(0.5 - columns.start, 0.5 - rows.start)
    centres = {(row, col): first + pitch * complex(col, row) for row, col in product(rows, columns)}
    return Places(centres, pitch, spot)


def window(shape: tuple[int, int], cells: Iterable[Cell]) -> tuple[range, range]:
    """The rows and columns to show these cells on: all of a small board, or a part of a large."""
    rows, columns = map(range, shape)
    if max(shape) <= LARGEST_WHOLE:
        return rows, columns
    used = [range(min(line), max(line) + 1) for line in zip(*cells, strict=True)]
    size = max(_SMALLEST_WINDOW, *map(len, used))
    return _widened(used[0], size, rows), _widened(used[1], size, columns)


def _widened(used: range, size: int, whole: range) -> range:
    start = max(0, min(used.start - (size - len(used)) // 2, len(whole) - size))
    return whole[start : start + size]
