"""Measures how a board is drawn, for telling games apart."""

import numpy as np

from wordtrace.solver.board import Cell
from wordtrace.vision.appearance import Appearance, Badge, Colour
from wordtrace.vision.lattice import Lattice, points_of
from wordtrace.vision.read.marks import SmallPrint
from wordtrace.vision.slicing import Floats, Pixels

_ON_TILE = np.array([(x, y) for x in (-0.3, -0.15, 0, 0.15, 0.3) for y in (-0.28, 0.28)])
_BETWEEN_TILES = np.array([(0.5, 0.5), (0.49, 0.49), (0.51, 0.51), (0.49, 0.51), (0.51, 0.49)])
_ON_BADGE = np.array(
    [(-0.06, -0.08), (0, -0.09), (0.06, -0.08), (-0.06, 0.08), (0, 0.09), (0.06, 0.08)]
)


def measure_appearance(
    pixels: Pixels, lattice: Lattice, tiles: list[Cell], small: SmallPrint, dice: bool
) -> Appearance:
    """The usual colours of the tiles, of the gaps between them and of each badge."""
    inner = [
        (row, column) for row in range(lattice.rows - 1) for column in range(lattice.columns - 1)
    ]
    badges = {
        cell: Badge(
            _colour(pixels, place + _ON_BADGE @ lattice.steps([cell])[0].T),
            small.badges[cell].confidence,
        )
        for cell, place in small.badge_places.items()
    }
    return Appearance(
        dice,
        _colour(pixels, lattice.project(points_of(tiles)[:, None] + _ON_TILE)),
        _colour(pixels, lattice.project(points_of(inner)[:, None] + _BETWEEN_TILES)),
        small.number_place,
        badges,
    )


def _colour(pixels: Pixels, places: Floats) -> Colour:
    x, y = places.reshape(-1, 2).round().clip(0, np.array(pixels.shape[1::-1]) - 1).astype(int).T
    red, green, blue = map(int, np.median(pixels[y, x], axis=0))
    return red, green, blue
