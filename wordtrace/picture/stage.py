"""The large board of the picture: the user's own, or plain tiles, with the first moves on it."""

from collections.abc import Sequence
from itertools import pairwise

from wordtrace.picture import marks, palette, tiles
from wordtrace.picture.layout import ROOM, WIDTH
from wordtrace.picture.moves import answer_colour
from wordtrace.picture.places import Places, board_places
from wordtrace.picture.shapes import Area, Drawing, Shape
from wordtrace.picture.stroke import crossing, stroke
from wordtrace.result import Result
from wordtrace.solver.board import Cell
from wordtrace.solver.goals.goal import Move, Word

_TYPED_PITCH = 160  # pixels, at most
_TALLEST_TYPED = 900
_TYPED_MARGIN = 16
_PEEP = 0.86  # of a disc: the window through which an unsure tile shows


def drawn_colours(result: Result, moves: Sequence[Move]) -> dict[int, str]:
    """The colour of each move that goes on the board, by its place among the moves.

    A cover goes on whole. Otherwise the first move does, and the next two where they neither touch
    nor cross a path that is already there.
    """
    if result.played_as.goal.covers and not result.review:
        return {place: answer_colour(result, move.best) for place, move in enumerate(moves)}
    colours: dict[int, str] = {}
    used: set[Cell] = set()
    barred: set[frozenset[Cell]] = set()
    for place, (move, colour) in enumerate(zip(moves, palette.PATHS, strict=False)):
        path = move.best.path
        if used.isdisjoint(path) and barred.isdisjoint(map(frozenset, pairwise(path))):
            colours[place] = colour
            used.update(path)
            barred.update(crossing(*step) for step in pairwise(path))
    return colours


def stage(result: Result, moves: Sequence[Move], colours: dict[int, str]) -> Drawing:
    words = [moves[place].best for place in colours]
    height, places, shapes, peeps = (
        _screen(result, words) if result.scene else _typed(result, words)
    )
    flagged = marks.tile_marks(result)
    shapes += marks.outlines(places, flagged)
    redrawn = result.corrected if result.scene else places.centres
    shapes += tiles.bonuses(result.grid, places, redrawn)
    for word, colour in zip(words, colours.values(), strict=True):
        shapes += stroke(result.grid, places, word, colour)
    shapes += peeps
    numbers = [marks.Mark(moves[n].best.path[0], str(n + 1), "white") for n in colours]
    swapped = [mark for word in words for mark in marks.swap_marks(result.grid, word)]
    return Drawing(
        WIDTH,
        height,
        shapes + marks.placed(result.grid, places, numbers + swapped + flagged, words),
    )


_Ground = tuple[int, Places, list[Shape], list[Shape]]
"""The height, the tiles' places, the shapes below the paths, and those above them."""


def _screen(result: Result, words: Sequence[Word]) -> _Ground:
    """A path hides no unsure letter: the player must be able to check it."""
    from wordtrace.picture.framing import frame  # a typed board needs no NumPy

    assert result.scene and result.reading
    lattice = result.reading.lattice
    shown = frame(result.scene.picture.pixels, lattice)
    places = shown.places(lattice)
    below: list[Shape] = [*shown.photos()]
    for cell in result.corrected:
        below += tiles.replaced_tile(result.grid, places, cell)

    hidden = {cell for word in words for cell in word.path if cell not in dict(word.swaps)}
    side = 2 * _PEEP * places.spot * places.pitch
    above: list[Shape] = [
        photo._replace(oval=True)
        for cell in result.doubtful
        if cell in hidden and "letter" in result.reading.doubts[cell]
        for photo in shown.photo_of(Area.around(places.centres[cell], side, side), shown.board)
    ]
    return shown.height, places, below, above


def _typed(result: Result, words: Sequence[Word]) -> _Ground:
    board = result.grid
    rows, columns = board.shape
    pitch = min(ROOM / columns, _TALLEST_TYPED / rows, _TYPED_PITCH)
    corner = complex((WIDTH - pitch * columns) / 2, _TYPED_MARGIN)
    places = board_places(board.shape, corner, pitch)
    shapes = tiles.bare_board(board, places, "muted") + tiles.blanks(board, places, words)
    return round(pitch * rows) + 2 * _TYPED_MARGIN, places, shapes, []
