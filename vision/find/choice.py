"""Chooses among several boards in one picture."""

import numpy as np

from wordtrace.solver.grid import STEPS
from wordtrace.solver.warning import BoardWarning
from wordtrace.vision.lattice import points_of
from wordtrace.vision.read.builtin import Tiles
from wordtrace.vision.slicing import Pixels, sample

OTHER_COLOUR = 45
"""Levels in any one channel by which a drawn line differs from what is usually between tiles."""
DRAWN_STEPS = 3
"""So many lines between tiles are a drawn word. Fewer may be badges or a pointer."""
SAME_LETTERS = 0.7
"""The share of like tiles past which two boards are one, since drawn paths spoil some letters."""


def choose_board(pixels: Pixels, boards: list[Tiles]) -> tuple[Tiles, tuple[BoardWarning, ...]]:
    """The board being played, with a warning if the picture also shows a different one.

    A solver's picture has paths drawn on it and a game's own screen has none, so a clean board
    comes first. Among those, the most prominent is taken.
    """
    if len(boards) == 1:
        return boards[0], ()
    chosen = min(boards, key=lambda board: _drawn_steps(pixels, board) >= DRAWN_STEPS)
    if all(_same_letters(chosen, other) for other in boards):
        return chosen, ()
    texts = chosen.texts()
    opening = " ".join(texts[cell] for cell in sorted(texts)[:3])
    message = (
        f"the picture shows more than one board, and the one that begins {opening} was read; "
        "crop it to choose another"
    )
    return chosen, (BoardWarning("boards", message),)


def _drawn_steps(pixels: Pixels, board: Tiles) -> int:
    """How many pairs of neighbouring tiles have an unusual colour halfway between them."""
    tiles, drawn = board.texts(), 0
    for down, right in (step for step in STEPS[8] if step > (0, 0)):
        if starts := [(r, c) for r, c in tiles if (r + down, c + right) in tiles]:
            halfway = board.survey.lattice.project(points_of(starts) + np.array([right, down]) / 2)
            colours = sample(pixels, halfway)
            drawn += (abs(colours - np.median(colours, axis=0)).max(axis=1) > OTHER_COLOUR).sum()
    return int(drawn)


def _same_letters(first: Tiles, second: Tiles) -> bool:
    ours, theirs = first.texts(), second.texts()
    return len(ours.items() & theirs.items()) >= SAME_LETTERS * max(len(ours), len(theirs))
