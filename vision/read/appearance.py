"""Measures how a board is drawn, for telling games apart. Lengths are in pitches."""

import numpy as np

from wordtrace.solver.board import Cell
from wordtrace.vision.appearance import Appearance, Badge, Colour
from wordtrace.vision.lattice import Lattice
from wordtrace.vision.read.appearance_design import as_colour, measure_designs, middle
from wordtrace.vision.read.marks import SmallPrint
from wordtrace.vision.slicing import Pixels, sample

FRAME_REACHES = np.arange(0.48, 0.9, 0.02)
"""Distances from the outer letters at which to look for a frame."""
FRAME_STEPS = 4
"""So many of those steps to either side of a frame's middle lie clear of it."""
FRAME_CONTRAST = 0.07
"""By this share of its own lightness a frame stands out on both sides, even when out of focus."""
FRAMED_SIDES = 3
"""A frame shows, about equally far out, on so many sides: the fourth may be lost in glare."""

_ALONG_A_SIDE = np.linspace(0, 1, 9)
_ON_BADGE = np.array(
    [(-0.06, -0.08), (0, -0.09), (0.06, -0.08), (-0.06, 0.08), (0, 0.09), (0.06, 0.08)]
)


def measure_appearance(
    pixels: Pixels, lattice: Lattice, tiles: list[Cell], small: SmallPrint, dice: bool
) -> Appearance:
    """The design of the tiles, the frame round them and the colour of each badge."""
    round_text = _ON_BADGE @ lattice.steps(tiles[:1])[0].T
    badges = {
        cell: Badge(
            as_colour(middle(sample(pixels, place + round_text))),
            small.badges[cell].confidence,
        )
        for cell, place in small.badge_places.items()
    }
    designs = measure_designs(pixels, lattice, tiles)
    return Appearance(dice, designs, _frame(pixels, lattice), small.number_place, badges)


def _frame(pixels: Pixels, lattice: Lattice) -> Colour | None:
    """The colour of a thin, light line round the board, if there is one."""
    right, bottom = lattice.columns - 1, lattice.rows - 1
    along, out = np.meshgrid(_ALONG_A_SIDE, FRAME_REACHES, indexing="ij")
    x = np.stack([along * right, along * right, -out, right + out], axis=1)
    y = np.stack([-out, bottom + out, along * bottom, along * bottom], axis=1)
    points = lattice.project(np.stack([x, y], axis=-1))
    colours = middle(sample(pixels, points))  # (side, reach, 3)
    lightness = colours.mean(axis=-1)
    line = lightness[:, FRAME_STEPS:-FRAME_STEPS]
    beside = np.maximum(lightness[:, : -2 * FRAME_STEPS], lightness[:, 2 * FRAME_STEPS :])
    contrast = 1 - (beside + 1) / (line + 1)
    steps = contrast.argmax(axis=1)
    framed = (contrast.max(axis=1) > FRAME_CONTRAST) & (
        abs(steps - np.median(steps)) <= FRAME_STEPS
    )
    if framed.sum() < FRAMED_SIDES:
        return None
    return as_colour(middle(colours[framed, FRAME_STEPS + steps[framed]]))
