"""Doubts about a board's outline."""

import numpy as np

from wordtrace.solver.board import Cell
from wordtrace.solver.warning import BoardWarning
from wordtrace.vision.find.outline import LIKE_TONE, edges, resembles
from wordtrace.vision.find.survey import Survey

MAYBE_A_TILE = 0.4
"""The probability past which something just outside the board may be part of it."""
SURELY_A_TILE = 0.995
SMALL_BOARD = 6
"""Up to this side, nearly every game's board is square and its holes are symmetrical."""


def shape_doubts(survey: Survey) -> tuple[BoardWarning, ...]:
    """A reason to think that a tile, a row or a column was missed or made up, if there is one."""
    lattice, tiles = survey.lattice, survey.tiles()
    beside = [
        look
        for look in survey.beyond.values()
        if resembles(look, tiles) and look.legibility > MAYBE_A_TILE
    ]
    # A board with corners would go on by a line; a rounded one might by a single tile.
    corners = {
        (row, column) for row in (0, lattice.rows - 1) for column in (0, lattice.columns - 1)
    }
    if len(beside) >= (2 if corners <= tiles.keys() else 1) or any(
        look.legibility > SURELY_A_TILE for look in beside
    ):
        reason = "there may be more tiles beside it"
    elif any(len(line) == 1 for line, _ in edges(set(tiles))):
        reason = "a letter alone on its edge may not belong to it"
    elif _may_lack_a_line(survey):
        reason = "a row or a column may be hidden or cut off"
    else:
        return ()
    return (
        BoardWarning(
            "shape", f"the board was read as {lattice.rows}x{lattice.columns}, but {reason}"
        ),
    )


def odd_holes(survey: Survey) -> set[Cell]:
    """Holes that are likelier to be letters under glare, a finger or a banner than by design."""
    lattice, tiles = survey.lattice, survey.tiles()
    if lattice.square_on and max(lattice.rows, lattice.columns) > SMALL_BOARD:
        return set()
    holes = survey.cells.keys() - tiles.keys()
    if len(holes) == 1:  # even in the middle, where it is its own mirror image
        return holes
    last_row, last_column = lattice.rows - 1, lattice.columns - 1
    return {
        (row, column)
        for row, column in holes
        if {(last_row - row, last_column - column), (row, last_column - column)} <= tiles.keys()
    }


def _may_lack_a_line(survey: Survey) -> bool:
    """A small, nearly square board is believed only in a screenshot, alike on both its sides."""
    shape = (survey.lattice.rows, survey.lattice.columns)
    if shape[0] == shape[1] or max(shape) > SMALL_BOARD:
        return False
    if survey.lattice.square_on and abs(shape[0] - shape[1]) > 1 and min(shape) > 3:
        return False
    axis = int(np.argmin(shape))
    sides = [
        [look.tone for cell, look in survey.beyond.items() if cell[axis] == line]
        for line in (-1, shape[axis])
    ]
    if not (survey.lattice.square_on and all(sides)):
        return True
    return bool(abs(np.median(sides[0]) - np.median(sides[1])) > LIKE_TONE)
