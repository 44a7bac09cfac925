"""Tells holes by design from letters that are wholly hidden."""

from collections.abc import Collection

from wordtrace.solver.board import Cell
from wordtrace.vision.find.survey import Survey
from wordtrace.vision.median import median

SMALL_BOARD = 6
"""Up to this side, nearly every game's board is square and its holes are symmetrical."""
SAME_GROUND = 6
"""Grey levels within which two places in a screenshot show the same ground."""
BANNER_WIDTH = 3
"""So many holes side by side, under a tile, are more likely a message than a design."""


def odd_holes(survey: Survey, tiles: Collection[Cell]) -> set[Cell]:
    """Holes that are likelier to be letters under glare, a finger or a banner than by design."""
    lattice, holes = survey.lattice, survey.cells.keys() - tiles
    if len(holes) <= 1:  # even in the middle, where it is its own mirror image
        return holes
    runs = ({(row, column + step) for step in range(BANNER_WIDTH)} for row, column in holes)
    odd = {
        cell
        for run in runs
        if run <= holes and all((row - 1, column) in tiles for row, column in run)
        for cell in run
    }
    if lattice.square_on and max(lattice.rows, lattice.columns) > SMALL_BOARD:
        return odd  # large games scatter blank tiles
    for row, column in holes:
        mirrored = lattice.columns - 1 - column
        if (lattice.rows - 1 - row, mirrored) in tiles and (
            (row, mirrored) in tiles or not _is_bare_ground(survey, (row, column))
        ):
            odd.add((row, column))
    return odd


def _is_bare_ground(survey: Survey, cell: Cell) -> bool:
    glimpse, tones = survey.cells[cell], [each.tone for each in survey.beyond.values()]
    plain = glimpse.contrast < survey.faint()
    return plain and (not tones or abs(glimpse.tone - median(tones)) <= SAME_GROUND)
