"""The page's own board and what is laid on it, as JSON for paint.js.

A layer is `{"shapes": ..., "focus": ...}`. Its focus is the part of the board to zoom in to,
which has the board's proportions, and is all of a small board.
"""

from collections.abc import Sequence
from functools import lru_cache

from wordtrace.picture import marks, tiles
from wordtrace.picture.moves import answer_colour, move_shapes
from wordtrace.picture.places import Places, board_places, window
from wordtrace.picture.shapes import Area, Drawing, Shape, as_dicts
from wordtrace.result import Result
from wordtrace.solver.board import Cell
from wordtrace.solver.goals.goal import Move, Word

_PITCH = 100
_MARGIN = 4  # room for the marks of the outer tiles

Json = dict[str, object]


def board(result: Result) -> Json:
    """The bare board. `tiles` gives each cell's area, for the page to make buttons of."""
    grid = result.grid
    places = _places(grid.shape)
    flagged = marks.tile_marks(result)
    shapes = tiles.bare_board(grid, places) + marks.outlines(places, flagged)
    above = tiles.bonuses(grid, places, grid.bonus) + marks.placed(grid, places, flagged)
    areas = [
        {"row": row, "column": col, **Area.around(centre, _PITCH, _PITCH)._asdict()}
        for (row, col), centre in places.centres.items()
    ]
    drawing = Drawing(*_size(grid.shape), shapes)
    return drawing.as_dict() | {"above": as_dicts(above), "tiles": areas}


def move_layer(result: Result, move: Move) -> Json:
    grid, best = result.grid, move.best
    places = _places(grid.shape)
    shapes = move_shapes(grid, places, move, answer_colour(result, best))
    shapes += marks.placed(grid, places, marks.swap_marks(grid, best), [best])
    return _layer(result, shapes, [cell for word in move.members for cell in word.path])


def word_layer(result: Result, word: Word) -> Json:
    return move_layer(result, Move(word, (word,)))


def hint_layer(result: Result, word: Word) -> Json:
    """Only where a word starts, and how many letters it has."""
    places, start = _places(result.grid.shape), word.path[0]
    first = word._replace(path=(start,), certain=None)
    shapes = move_shapes(result.grid, places, Move(first, (first,)), answer_colour(result, word))
    corner = places.centres[start] + _PITCH * (0.3 + 0.3j)
    shapes += marks.badge(str(len(word.word)), corner, 0.19 * _PITCH, "white")
    return _layer(result, shapes, word.path)


def _layer(result: Result, shapes: list[Shape], cells: Sequence[Cell]) -> Json:
    shape = result.grid.shape
    rows, columns = window(shape, cells)
    width, height = _size(shape)
    share = max(len(rows) / shape[0], len(columns) / shape[1])
    middle = complex(columns.start + columns.stop, rows.start + rows.stop) * _PITCH / 2
    focus = Area.around(middle + complex(_MARGIN, _MARGIN), share * width, share * height)
    x = min(max(focus.x, 0), width - focus.width)
    y = min(max(focus.y, 0), height - focus.height)
    return {"shapes": as_dicts(shapes), "focus": [x, y, focus.width, focus.height]}


@lru_cache(maxsize=8)
def _places(shape: tuple[int, int]) -> Places:
    return board_places(shape, complex(_MARGIN, _MARGIN), _PITCH)


def _size(shape: tuple[int, int]) -> tuple[int, int]:
    return shape[1] * _PITCH + 2 * _MARGIN, shape[0] * _PITCH + 2 * _MARGIN
