"""Doubts about a board's outline."""

import math

import numpy as np

from wordtrace.solver.board import Cell
from wordtrace.solver.warning import BoardWarning
from wordtrace.vision.find.holes import SAME_GROUND, SMALL_BOARD
from wordtrace.vision.find.outline import edges, resembles
from wordtrace.vision.find.survey import Survey, in_picture
from wordtrace.vision.glimpse import take_glimpses
from wordtrace.vision.lattice import Lattice, points_of
from wordtrace.vision.median import median
from wordtrace.vision.slicing import Pyramid

MAYBE_A_TILE = 0.6
"""The probability past which something just outside the board may be part of it."""
SURELY_A_TILE = 0.995
"""The probability at which one tile outside the board is enough to doubt its outline."""
SQUARE_BOARD = 5
"""Up to this side, practically every game's board is square."""
LARGE_BOARD = 10
"""From this side, a board fills the screen and the game's own bars touch it."""
HIDDEN_LINES = (1, 2)
"""How many whole lines a banner may hide between two parts of a board."""
CENTRED, CROPPED_BY_HAND = 0.1, 0.5
"""Pitches by which opposite margins may differ: on a phone's screen, and in a crop all round."""


def shape_doubts(picture: Pyramid, survey: Survey) -> tuple[BoardWarning, ...]:
    """A reason to think that a tile, a row or a column was missed or made up, if there is one."""
    lattice = survey.lattice
    sides = (lattice.rows, lattice.columns)
    if has_tiles_beside(survey):
        reason = "there may be more tiles beside it"
    elif any(len(line) == 1 for line, _ in edges(set(survey.tiles()))):
        reason = "a letter alone on its edge may not belong to it"
    elif _may_lack_a_line(picture, survey) or _goes_on_further_out(picture, survey):
        reason = "a row or a column may be hidden or cut off"
    elif 2 * min(sides) - 1 <= max(sides) <= 2 * SMALL_BOARD:
        reason = "it may be two boards side by side"
    else:
        return ()
    message = f"the board was read as {lattice.rows}x{lattice.columns}, but {reason}"
    return (BoardWarning("shape", message),)


def has_tiles_beside(survey: Survey) -> bool:
    """A board with corners would go on by a line, or a third of one; a rounded one by a tile."""
    lattice, tiles = survey.lattice, survey.tiles()
    beside = [
        glimpse
        for glimpse in survey.beyond.values()
        if glimpse.hidden > MAYBE_A_TILE
        or (glimpse.legibility > MAYBE_A_TILE and resembles(glimpse, tiles))
    ]
    corners = {(r, c) for r in (0, lattice.rows - 1) for c in (0, lattice.columns - 1)}
    enough = (
        max(2, math.ceil(min(lattice.rows, lattice.columns) / 3)) if corners <= tiles.keys() else 1
    )
    return len(beside) >= enough or any(glimpse.legibility > SURELY_A_TILE for glimpse in beside)


def _may_lack_a_line(picture: Pyramid, survey: Survey) -> bool:
    """Whether the board may be a part of a larger one.

    The smallest are doubted unless square, and so are small ones in a photo. Others, in a
    screenshot, must lie alike on their opposite sides.
    """
    lattice = survey.lattice
    longer = max(lattice.rows, lattice.columns)
    if lattice.rows == lattice.columns <= SQUARE_BOARD:
        return False
    if longer <= SQUARE_BOARD:
        return True
    if not lattice.square_on:
        return lattice.rows != lattice.columns and longer <= SMALL_BOARD
    return _sides_differ(picture, survey)


def _sides_differ(picture: Pyramid, survey: Survey) -> bool:
    """Whether a cover or the picture's edge lies beyond one side and not beyond the opposite."""
    lattice, uneven = survey.lattice, []
    for axis, size in enumerate((picture.height, picture.width)):
        before, after = (lattice.project(points_of(_line(lattice, axis, at))) for at in (-1, 1))
        if picture.holds(before).all() and picture.holds(after).all():
            tones = [median(picture.greys(side).tolist()) for side in (before, after)]
            if abs(tones[0] - tones[1]) > SAME_GROUND and not _may_differ(
                picture, survey, axis, tones
            ):
                return True
        else:
            uneven.append(abs(before[0, 1 - axis] + after[0, 1 - axis] - size) / lattice.pitch())
    return bool(max(uneven, default=0) > (CROPPED_BY_HAND if len(uneven) == 2 else CENTRED))


def _may_differ(picture: Pyramid, survey: Survey, axis: int, tones: list[float]) -> bool:
    """Whether it is natural for two opposite sides to have unlike `tones`.

    It is for a square on a tray or panel of its own, and for a large board between plain bars,
    where a banner would show text.
    """
    lattice = survey.lattice
    if lattice.rows == lattice.columns:
        corners = lattice.project(
            points_of(np.ndindex(lattice.rows - 1, lattice.columns - 1)) + 0.5
        )
        between_tiles = median(picture.greys(corners).tolist())
        if all(abs(tone - between_tiles) > SAME_GROUND for tone in tones):
            return True
    if max(lattice.rows, lattice.columns) < LARGE_BOARD:
        return False
    cells = [cell for at in (-1, 1) for cell in _line(lattice, axis, at)[1:-1]]
    faint = survey.faint()
    return all(cell in survey.beyond and survey.beyond[cell].contrast < faint for cell in cells)


def _goes_on_further_out(picture: Pyramid, survey: Survey) -> bool:
    """Whether there are more rows of tiles past a gap, as when a banner lies across the board."""
    lattice, tiles = survey.lattice, survey.tiles()
    if lattice.rows == lattice.columns <= SQUARE_BOARD:
        return False
    for distance in (side * (hidden + 1) for side in (-1, 1) for hidden in HIDDEN_LINES):
        row = _line(lattice, 0, distance)
        probes = in_picture(picture, lattice, {row[0], row[len(row) // 2], row[-1]})
        seen = take_glimpses(picture, lattice, probes, least_contrast=survey.faint()).values()
        if sum(each.legibility > MAYBE_A_TILE and resembles(each, tiles) for each in seen) > 1:
            return True
    return False


def _line(lattice: Lattice, axis: int, distance: int) -> list[Cell]:
    """The cells of a row (axis 0) or column so far before (negative) or after the board."""
    shape = (lattice.rows, lattice.columns)
    at = distance if distance < 0 else shape[axis] - 1 + distance
    return [(at, other) if axis == 0 else (other, at) for other in range(shape[1 - axis])]
