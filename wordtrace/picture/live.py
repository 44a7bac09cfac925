"""The page's own board and what is laid on it, as JSON for paint.js.

A layer is `{"shapes": ..., "focus": ...}`. Its focus is the area to zoom in to: a square part of
a large board, or all of a small one.
"""

from collections.abc import Sequence
from functools import lru_cache

from wordtrace.picture import marks, tiles
from wordtrace.picture.moves import answer_colour, move_shapes
from wordtrace.picture.places import Places, board_places, is_large, widened, window
from wordtrace.picture.shapes import Area, Drawing, Shape, as_dicts
from wordtrace.result import Result
from wordtrace.solver.board import Cell
from wordtrace.solver.goals.goal import Move, Word

_PITCH = 100
_MARGIN = 4  # room for the marks of the outer tiles

Json = dict[str, object]


def board(result: Result) -> Json:
    """The bare board. Its `above` shapes stay over any layer, and `tiles` are the cells' areas."""
    grid = result.grid
    places = _places(grid.shape)
    flagged = marks.tile_marks(result)
    shapes = tiles.bare_board(grid, places) + marks.outlines(places, flagged)
    shapes += tiles.bonuses(grid, places, grid.bonus)
    above = marks.placed(grid, places, flagged)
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
    return {"shapes": as_dicts(shapes), "focus": list(_focus(result.grid.shape, cells))}


def _focus(shape: tuple[int, int], cells: Sequence[Cell]) -> Area:
    if not is_large(shape):
        return Area(0, 0, *_size(shape))
    lines = window(shape, cells)
    side = max(map(len, lines))
    top, left = (
        widened(used, side, range(whole)).start if side <= whole else (whole - side) / 2
        for used, whole in zip(lines, shape, strict=True)
    )
    return Area(left * _PITCH, top * _PITCH, *_size((side, side)))


@lru_cache(maxsize=8)
def _places(shape: tuple[int, int]) -> Places:
    return board_places(shape, complex(_MARGIN, _MARGIN), _PITCH)


def _size(shape: tuple[int, int]) -> tuple[int, int]:
    return shape[1] * _PITCH + 2 * _MARGIN, shape[0] * _PITCH + 2 * _MARGIN
