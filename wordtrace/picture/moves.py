"""A move on a board: its best word's stroke, and thin branches to its other words' ends."""

from collections.abc import Sequence
from itertools import pairwise

from wordtrace.picture import palette, tiles
from wordtrace.picture.places import Places
from wordtrace.picture.shapes import Disc, Line, Shape
from wordtrace.picture.stroke import spot_letters, stroke
from wordtrace.result import Result
from wordtrace.solver.board import Board
from wordtrace.solver.goals.goal import Move, Word

# In pitches.
_BRANCH = 0.075
_RING = 0.045
_TWIG = 0.9  # a branch's disc, beside one of the stroke's


def move_shapes(
    board: Board, places: Places, move: Move, colour: str = "path", cased: bool = True
) -> list[Shape]:
    """The stroke lies on top, so that the best word reads as if it were alone."""
    shapes = tiles.blanks(board, places, move.members)
    shapes += _branches(board, places, move.best, move.members[1:])
    return shapes + stroke(board, places, move.best, colour, cased)


def answer_colour(result: Result, word: Word) -> str:
    """The colour of a word's path. Each answer of a cover has its own."""
    if word.spangram or not result.played_as.goal.covers:
        return "path"
    others = [move.best for move in result.answer.plan if not move.best.spangram]
    place = next((n for n, other in enumerate(others) if word.path[0] in other.path), 0)
    return palette.ANSWERS[place % len(palette.ANSWERS)]


def _branches(board: Board, places: Places, best: Word, others: Sequence[Word]) -> list[Shape]:
    """The steps by which other words leave the best one's path, and a ring where each goes."""
    pitch, radius = places.pitch, _TWIG * places.spot * places.pitch
    taken = set(pairwise(best.path))
    steps = dict.fromkeys(s for word in others for s in pairwise(word.path) if s not in taken)
    shapes: list[Shape] = [
        Line((places.centres[start], places.centres[end]), _BRANCH * pitch, "branch")
        for start, end in steps
    ]
    for row, col in dict.fromkeys(end for _, end in steps if end not in best.path):
        centre = places.centres[row, col]
        shapes += [Disc(centre, radius, "branch"), Disc(centre, radius - _RING * pitch, "tile")]
        shapes.append(spot_letters(board.rows[row][col], centre, 0.92 * radius, "letter"))
    return shapes
