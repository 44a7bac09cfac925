"""A lattice of blobs that may be a board, and how promising it is."""

from dataclasses import dataclass, replace

import numpy as np

from wordtrace.solver.board import Cell
from wordtrace.vision.lattice import Lattice, local_steps
from wordtrace.vision.median import median
from wordtrace.vision.slicing import Floats, Indices

TOLERANCE = 0.22
"""Pitches by which a blob may miss its lattice point. Dice sit loosely."""
ASPECTS = (0.6, 3.5)
"""Cell widths in row pitches. Narrower is a page of text; wider is a table."""
LARGEST_LETTER = 0.74
"""Pitches past which a blob is a tile and not its letter."""
LETTER_IN_TILE = 0.5
"""A first guess at a letter's height in tile heights. The survey corrects it."""
USUAL_LETTER = 0.4
"""Pitches up to which bigger blobs are likelier to be the letters than their small print."""
TILE_PROMISE = 0.6
"""A lattice of tiles promises this much less than one of letters, which gives their places."""


@dataclass(frozen=True)
class Candidate:
    """A lattice with the centres of the blobs on it. A larger `promise` is tried sooner."""

    lattice: Lattice
    blobs: dict[Cell, Floats]
    promise: float

    def outside(self, boards: list[Lattice]) -> "Candidate":
        """Without the blobs that lie on any of `boards`."""
        centres = np.array(list(self.blobs.values()))
        taken = np.zeros(len(centres), bool)
        for board in boards:
            taken |= board.holds(centres)
        cells = (cell for cell, lost in zip(self.blobs, taken, strict=True) if not lost)
        return replace(self, blobs={cell: self.blobs[cell] for cell in cells})


def as_candidate(points: Indices, centres: Floats, sizes: Floats) -> Candidate | None:
    """The candidate for blobs at lattice `points`, or None if its cells have no board's shape."""
    blobs = {(y, x): centre for (x, y), centre in zip(points.tolist(), centres, strict=True)}
    columns, rows = map(int, points.max(axis=0) + 1)
    lattice = Lattice(rows, columns, np.eye(3), 0).refitted(blobs, 0)
    if not ASPECTS[0] < lattice.aspect < ASPECTS[1]:
        return None
    pitches = np.sqrt(abs(np.linalg.det(lattice.steps(blobs))) / lattice.aspect) + 1e-9
    letter = median((sizes / pitches).tolist())
    tiles = letter > LARGEST_LETTER
    letter *= LETTER_IN_TILE if tiles else 1
    regularity = len(blobs) / (rows * columns) * (1 - lattice.misfit(blobs) / TOLERANCE)
    height = min(letter, USUAL_LETTER) * median(pitches.tolist())
    promise = len(blobs) * regularity * height * (TILE_PROMISE if tiles else 1)
    return Candidate(replace(lattice, letter=letter), blobs, promise)


def as_shown(points: Floats, homography: Floats) -> Indices:
    """Number the points as the picture shows them: from 0, columns to the right and rows down."""
    steps = local_steps(homography, points).mean(axis=0)
    rightness = abs(steps[0]) / (np.hypot(*steps) + 1e-9)
    if rightness[0] < rightness[1]:
        points, steps = points[:, ::-1], steps[:, ::-1]
    across = 1 if steps[0, 0] > 0 else -1
    points = points * (across, across * (1 if np.linalg.det(steps) > 0 else -1))
    return np.asarray(points - points.min(axis=0), np.intp)
