"""Doubts about a board's outline."""

from vision.reading import Doubt
from vision.survey import Survey, belongs

MAYBE_A_TILE = 0.25
"""The probability past which something just outside the board may be part of it."""


def shape_doubts(survey: Survey) -> tuple[Doubt, ...]:
    """Reasons to think that a tile, a row or a column was missed or made up."""
    lattice, tiles = survey.lattice, survey.tiles()
    size = f"{lattice.rows}x{lattice.columns}"
    reason = None
    if any(
        look.presence > MAYBE_A_TILE and belongs(look, tiles) for look in survey.beyond.values()
    ):
        reason = "there may be more tiles beside it"
    return (Doubt("shape", f"The board was read as {size}, but {reason}."),) if reason else ()
