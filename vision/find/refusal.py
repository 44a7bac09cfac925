"""Tells a playable board from other things whose letters line up."""

from collections import Counter

import numpy as np

from wordtrace.solver.board import HOLE, Cell
from wordtrace.vision.find.growth import ASPECTS
from wordtrace.vision.find.survey import Survey
from wordtrace.vision.glimpse import glimpse
from wordtrace.vision.reading import Guess
from wordtrace.vision.slicing import Pyramid

SMALLEST_SIDE = 3
FEWEST_TILES = 8
"""In a 3x3; a board must have this many and a quarter of its further cells."""
LEAST_FULLNESS = 0.5
LEAST_SOLID = 0.75
"""The share of tiles that lie in a full 2x2 block: crosswords and scattered tiles have few."""
MOST_SHEAR = 0.42
"""The cosine of the sharpest angle between rows and columns."""
MOST_MISFIT = 0.11
"""Pitches; loose dice give half as much."""
LEAST_CONFIDENCE = 0.75
"""The mean over tiles: letters picked out of words reach 0.65, and a poor photo 0.85."""
MOST_ALIKE = (0.5, 2.5)
"""The two commonest letters' share of the tiles, and so many more: past it, they are symbols."""
ROOM_BETWEEN = 2.4
"""The pitch, in letter heights, past which another letter could stand between two."""
MOST_WORDS = 0.4
"""The share of tiles with several letters past which the grid is a list of words."""
KEYBOARD_ROWS = "QWERTYUIOP QWERTZUIOP AZERTYUIOP ASDFGHJKL QSDFGHJKLM ZXCVBNM YXCVBNM WXCVBN"
MOST_KEY_RUNS = 0.55
"""The share of neighbours in a line that are neighbours on a keyboard; chance gives 0.1."""


def has_board_shape(survey: Survey) -> bool:
    """Whether the tiles lie as a board's do."""
    lattice, tiles = survey.lattice, set(survey.tiles())
    if min(lattice.rows, lattice.columns) < SMALLEST_SIDE:
        return False
    blocks = ({(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)} for r, c in tiles)
    solid = {cell for block in blocks if block <= tiles for cell in block}
    across, down = lattice.steps(tiles).mean(axis=0).T
    return bool(
        len(tiles) >= LEAST_FULLNESS * len(survey.cells)
        and len(tiles) >= FEWEST_TILES + (len(survey.cells) - SMALLEST_SIDE**2) / 4
        and (len(solid) >= LEAST_SOLID * len(tiles) or len(tiles) >= 0.85 * len(survey.cells))
        and lattice.misfit(survey.centres()) < MOST_MISFIT
        and ASPECTS[0] < lattice.aspect < ASPECTS[1]
        and abs(across @ down) < MOST_SHEAR * np.linalg.norm(across) * np.linalg.norm(down)
    )


def skips_letters(picture: Pyramid, survey: Survey) -> bool:
    """Whether the lattice takes in only every other letter of something finer, like a keyboard."""
    lattice, centres = survey.lattice, survey.centres()
    for down, across in ((0, 1), (1, 0)):
        if down + across * lattice.aspect < ROOM_BETWEEN * lattice.letter:
            continue
        pairs = [(r, c) for r, c in centres if (r + down, c + across) in centres]
        halfway = {
            (r, c): (centres[r, c] + centres[r + down, c + across]) / 2
            for r, c in pairs[:: len(pairs) // 3 + 1]
        }
        looks = glimpse(picture, lattice, halfway).values()
        if 2 * sum(look.legibility > 0.5 for look in looks) > len(looks):
            return True
    return False


def has_board_letters(guesses: dict[Cell, Guess]) -> bool:
    """Whether the tiles read as a board's do."""
    tiles = {cell: guess.text for cell, guess in guesses.items() if guess.text != HOLE}
    words = sum(len(text) > 1 and "/" not in text for text in tiles.values())
    return bool(
        np.mean([guesses[cell].confidence for cell in tiles]) >= LEAST_CONFIDENCE
        and sum(count for _, count in Counter(tiles.values()).most_common(2))
        <= MOST_ALIKE[0] * len(tiles) + MOST_ALIKE[1]
        and words <= MOST_WORDS * len(tiles)
        and not _is_keyboard(tiles)
    )


def _is_keyboard(tiles: dict[Cell, str]) -> bool:
    for down, across in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        pairs = [
            text + tiles[r + down, c + across]
            for (r, c), text in tiles.items()
            if (r + down, c + across) in tiles
        ]
        if sum(pair in KEYBOARD_ROWS for pair in pairs) > MOST_KEY_RUNS * len(pairs):
            return True
    return False
