"""Settles an unclear letter on a large board by the clear letter that it most resembles.

A board is set in one font, so its own clear letters show how that font draws each of them.
"""

import numpy as np

from wordtrace.solver.board import Cell
from wordtrace.vision.lattice import Lattice
from wordtrace.vision.reading import SURE, Guess
from wordtrace.vision.slicing import Floats, Pyramid, Window, normalise

MANY_TILES = 64
"""From so many tiles, nearly every letter is on the board more than once."""
LETTER_ALONE = Window(20, 20, 1.4)
SAME_GLYPH = 0.88
"""The correlation that two prints of one letter reach, and that two letters seldom do."""


def likest_clear_letters(
    picture: Pyramid,
    lattice: Lattice,
    centres: dict[Cell, Floats],
    guesses: dict[Cell, Guess],
    turn: int,
) -> dict[Cell, Cell]:
    """For each unsure tile that is very like a sure one, that one's cell."""
    cells = list(centres)
    sure = np.array([guesses[cell].confidence >= SURE for cell in cells])
    if len(cells) < MANY_TILES or sure.all() or not sure.any():
        return {}
    axes = lattice.letter_axes(cells, turn) * LETTER_ALONE.span
    patches = normalise(picture.cut(np.array(list(centres.values())), axes, LETTER_ALONE))
    rows = patches.reshape(len(cells), -1)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True) + 1e-9
    unsure = np.flatnonzero(~sure)
    return {
        cells[index]: cells[likeness.argmax()]
        for index, likeness in zip(unsure, rows[unsure] @ rows.T * sure, strict=True)
        if likeness.max() > SAME_GLYPH
    }
