"""A board in the middle of a swipe, painted over a picture of it at rest."""

from random import Random

import cv2
import numpy as np

from wordtrace.solver.board import Cell
from wordtrace.vision.lattice import Lattice, points_of
from wordtrace.vision.slicing import Pixels

HIGHLIGHTS = ((150, 255, 150), (255, 255, 255), (255, 235, 110), (255, 150, 40), (110, 190, 255))
TRAILS = ((255, 255, 255), (255, 50, 50), (255, 160, 30))
LONGEST = 11
"""Tiles in the longest swipe: most of a 4x4 board."""

_TILE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * 0.45
_SAME_FACE = 60
"""Levels, summed over the channels, within which a pixel belongs to its tile's face."""


def mid_swipe(pixels: Pixels, lattice: Lattice, rng: Random) -> Pixels:
    """With a path of tiles lit up in another colour, and a trail through them."""
    points, lit = points_of(any_path(rng, lattice.rows, lattice.columns)), pixels.copy()
    highlight = rng.choice(HIGHLIGHTS)
    for point in points:
        square = np.zeros(pixels.shape[:2], np.uint8)
        cv2.fillConvexPoly(square, lattice.project(point + _TILE).astype(np.int32), 1)
        inside = pixels[square > 0]
        on_face = abs(inside - np.median(inside, axis=0)).sum(axis=1) < _SAME_FACE
        lit[square > 0] = np.where(on_face[:, None], highlight, inside)
    pitch = float(np.linalg.norm(lattice.steps([(0, 0)])[0, :, 1]))
    trail, corners = lit.copy(), lattice.project(points).astype(np.int32)
    cv2.polylines(trail, [corners], False, rng.choice(TRAILS), max(1, round(0.1 * pitch)))
    return np.asarray(cv2.addWeighted(trail, 0.55, lit, 0.45, 0), np.uint8)


def any_path(rng: Random, rows: int, columns: int) -> list[Cell]:
    """Three or more neighbouring cells, none of them twice."""
    path, length = [(rng.randrange(rows), rng.randrange(columns))], rng.randint(3, LONGEST)
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    while len(path) < length:
        row, column = path[-1]
        near = [c for c in cells if max(abs(c[0] - row), abs(c[1] - column)) == 1 and c not in path]
        if not near:
            break
        path.append(rng.choice(near))
    return path
