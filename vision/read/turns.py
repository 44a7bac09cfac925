"""Which way up a board's letters are."""

import numpy as np

from wordtrace.vision.find.survey import Survey
from wordtrace.vision.median import median

CERTAINLY_NOT = 0.01
"""A probability below which a tile is not at a given turn."""
STRAYS_ON_A_SCREEN = 0.2
"""The share of a screen's tiles that a trail or an odd font can make seem turned."""
LIKE_DICE = 0.4
"""The usual tile's probability of being a die, past which the board may be a tray."""
LOOSE = 0.016
"""Pitches of misfit: a photo of a screen has half as much, and a tray twice."""
SIDEWAYS_PENALTY = 4.0
"""Log odds against a board that is not upright."""


def is_tray(survey: Survey) -> bool:
    """Whether the tiles seem to be real dice, and lie as loosely."""
    die = median(tile.odds["die"][1] for tile in survey.tiles().values())
    return bool(die > LIKE_DICE and survey.lattice.misfit(survey.centres()) > LOOSE)


def common_turn(survey: Survey) -> int | None:
    """The quarter turn that all letters share, or None when each lies its own way."""
    odds = np.array([tile.odds["turn"] for tile in survey.tiles().values()])
    evidence = np.log(odds + CERTAINLY_NOT).sum(axis=0)
    evidence[0] += SIDEWAYS_PENALTY
    turn = int(evidence.argmax())
    strays = odds[:, turn] < CERTAINLY_NOT
    if is_tray(survey):
        return None if strays.any() else turn
    return None if strays.mean() > STRAYS_ON_A_SCREEN else turn
