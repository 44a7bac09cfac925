"""Where a board's tiles lie in a drawing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product

from wordtrace.solver.board import Cell

_LARGEST_WHOLE = 8
_SMALLEST_WINDOW = (5, 6)  # rows and columns: fewer would show too little around a path

_USUAL_SPOT = 0.33
_LARGE_SPOT = 0.38  # on a large board, letters fill more of their tiles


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


def board_places(shape: tuple[int, int], corner: complex, pitch: float) -> Places:
    """Every cell of a board."""
    spot = _LARGE_SPOT if is_large(shape) else _USUAL_SPOT
    return even_places(range(shape[0]), range(shape[1]), corner, pitch, spot)


def is_large(shape: tuple[int, int]) -> bool:
    """Whether a board has too many tiles to be shown whole at a small size."""
    return max(shape) > _LARGEST_WHOLE


def window(shape: tuple[int, int], cells: Iterable[Cell]) -> tuple[range, range]:
    """The rows and columns to show these cells on: all of a small board, or a part of a large."""
    rows, columns = map(range, shape)
    if not is_large(shape):
        return rows, columns
    used = [range(min(line), max(line) + 1) for line in zip(*cells, strict=True)]
    rows, columns = map(widened, used, _SMALLEST_WINDOW, (rows, columns))
    return rows, columns


def widened(used: range, least: int, whole: range) -> range:
    """`used`, grown evenly to `least` lines as far as `whole` allows."""
    size = max(least, len(used))
    start = max(0, min(used.start - (size - len(used)) // 2, len(whole) - size))
    return whole[start : start + size]
