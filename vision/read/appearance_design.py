"""Measures the colours and shape of a board's tiles from a few thousand of its pixels.

Lengths are in pitches. Colours are arrays whose last axis is RGB.
"""

from dataclasses import replace

import numpy as np

from wordtrace.solver.board import Cell
from wordtrace.vision.appearance import Colour, TileDesign
from wordtrace.vision.lattice import Lattice, points_of
from wordtrace.vision.slicing import Floats, Pixels, sample

MOST_TILES = 7
"""So many tiles of a kind show its design, whatever their letters."""
SAME_COLOUR = 6
"""Levels within which tiles have one colour."""
MISJUDGED = 0.18
"""The share by which the lattice's letter height can be out."""
INKED = 0.45
"""The share of a letter's greatest contrast at which its edge lies, even on a thin stroke."""
LETTER_SCAN = np.linspace(-0.7, 0.7, 48)
"""Where ink is sought, in the lattice's letter heights."""
INK_SHARE = 0.06
"""The share of a letter's square that is mostly ink, even in a thin face."""
FAINTEST_EDGE = 0.07
"""An edge or a line has this share of the letters' contrast; fainter changes are noise."""
REACHES = np.arange(0.28, 0.57, 0.01)
"""Distances from a letter's centre at which its tile may end."""
LANES = np.array([-0.17, 0, 0.17])
"""An edge is sought at these places along it, since a notch or a trail can cross its middle."""
CLEAR_OF_LETTER = 0.6
"""Letter heights from its centre within which a wide letter could pass for its tile's edge."""
LARGEST_LETTER = 0.75
"""A letter any higher leaves no room for a tile's edge."""
CORNER_CUTS = np.arange(-0.02, 0.13, 0.005)
"""How far in from a square corner, both across and down, a rounded one may lie."""

_SIDES = np.array([(-1, 0), (0, -1), (1, 0), (0, 1)])
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_ON_FACE = np.array([(side * 0.29, y) for side in (-1, 1) for y in (-0.1, 0, 0.1)])
_ON_FACE = np.concatenate([_ON_FACE, _ON_FACE[:, ::-1]])
_DOWN_A_LETTER = np.stack(np.meshgrid(np.linspace(-0.36, 0.36, 9), LETTER_SCAN), axis=-1)
_DOWN_AND_ACROSS = np.array([_DOWN_A_LETTER, _DOWN_A_LETTER[..., ::-1]])
_EVENLY = np.full(3, 1 / 3)
_RADIUS_PER_CUT = 1 / (1 - 0.5**0.5)


def measure_designs(pixels: Pixels, lattice: Lattice, tiles: list[Cell]) -> tuple[TileDesign, ...]:
    """The design of the tiles with the commonest colour, and of any that have another."""
    centres = points_of(tiles)
    faces = middle(sample(pixels, lattice.project(centres + _ON_FACE[:, None])))
    some = faces[:: 1 + len(faces) // MOST_TILES**2]
    usual = some[abs(some[:, None] - some).sum(axis=(1, 2)).argmin()]
    unlike = _apart(faces, usual)
    # Inner tiles come first, since a picture's edge may cut the outer ones.
    outer = ((centres == 0) | (centres == (lattice.columns - 1, lattice.rows - 1))).any(axis=1)
    kinds = [(unlike + SAME_COLOUR * outer).argsort(kind="stable")[:MOST_TILES]]
    others = unlike.argsort(kind="stable")[-min(MOST_TILES, max(1, len(tiles) // 4)) :]
    if middle(unlike[others]) > SAME_COLOUR:
        kinds.append(others)
    return tuple(_design(pixels, lattice, centres[kind], middle(faces[kind])) for kind in kinds)


def _design(pixels: Pixels, lattice: Lattice, centres: Floats, face: Floats) -> TileDesign:
    def around(offsets: Floats) -> Floats:
        """The colours (tiles, ..., 3) at `offsets` (..., 2) from each tile's centre."""
        spread = centres.reshape(-1, *[1] * (offsets.ndim - 1), 2)
        return sample(pixels, lattice.project(spread + offsets))

    # In a photo the letters may lie on their sides. Most are higher than they are wide.
    scans = _DOWN_A_LETTER[None] if lattice.square_on else _DOWN_AND_ACROSS
    ink, height = _lettering(around(scans * lattice.letter), face)
    inwards = np.where(centres < (lattice.columns / 2 - 0.5, lattice.rows / 2 - 0.5), 0.5, -0.5)
    ground = middle(sample(pixels, lattice.project(centres + inwards)))
    letter = round(height * lattice.letter, 3)
    bare = TileDesign(as_colour(ink), as_colour(face), as_colour(ground), letter)
    faintest = FAINTEST_EDGE * _apart(ink, face)

    reaches = REACHES[CLEAR_OF_LETTER * min(lattice.letter, LARGEST_LETTER) < REACHES]
    lanes = _SIDES[:, None] * reaches[:, None] + LANES[:, None, None, None] * _SIDES[:, None, ::-1]
    rays = middle(np.concatenate(around(lanes)))  # (side, reach, 3)
    change = _apart(rays, face)
    edged = change.max(axis=1) > faintest
    if edged.sum() < 2:
        return bare
    edges = reaches[(change > change.max(axis=1, keepdims=True) / 2).argmax(axis=1)]
    left, top, right, bottom = np.where(edged, edges, edges[edged].mean())
    corners = np.array([(-left, -top), (right, -top), (right, bottom), (-left, bottom)])
    diagonals = middle(around(corners[:, None] - _CORNERS[:, None] * CORNER_CUTS[:, None]))
    beyond_both = np.maximum(np.minimum(face, ground) - rays, rays - np.maximum(face, ground))
    return replace(
        bare,
        size=round(float(left + top + right + bottom) / 2, 3),
        radius=_corner_radius(_apart(diagonals, face)),
        outlined=bool(middle(beyond_both.mean(axis=-1).max(axis=1)) > faintest),
    )


def _lettering(scans: Floats, face: Floats) -> tuple[Floats, float]:
    """The ink's colour and height, from colours (tile, direction, `LETTER_SCAN`, lane, 3)."""
    change = _apart(scans, face)
    strongest = change.argsort(axis=None)[-int(INK_SHARE * change.size) :]
    rows = change.max(axis=-1)
    inked = rows > rows.max(axis=-1, keepdims=True) * INKED
    steps = len(LETTER_SCAN) - inked.argmax(axis=-1) - inked[..., ::-1].argmax(axis=-1)
    usual = np.sort(steps, axis=0)[len(steps) // 4 : len(steps) - len(steps) // 4].mean(axis=0)
    height = np.clip(usual.max() * np.diff(LETTER_SCAN)[0], 1 - MISJUDGED, 1 + MISJUDGED)
    return middle(scans.reshape(-1, 3)[strongest]), float(height)


def _corner_radius(change: Floats) -> float:
    """The radius, from how unlike the face each of (corner, `CORNER_CUTS`) is.

    Small print can make two of the corners seem rounder than they are, so those do not count.
    """
    off_face = change >= change.max(axis=1, keepdims=True) / 2
    cuts = CORNER_CUTS[::-1][off_face[:, ::-1].argmax(axis=1)]
    return max(0.0, round(float(np.sort(cuts)[1] * _RADIUS_PER_CUT), 3))


def middle(samples: Floats) -> Floats:
    """The median along the first axis, several times quicker than NumPy's on so few samples."""
    ranked = np.sort(samples, axis=0)
    return (ranked[len(ranked) // 2] + ranked[(len(ranked) - 1) // 2]) / 2


def as_colour(channels: Floats) -> Colour:
    red, green, blue = map(int, channels)
    return red, green, blue


def _apart(colours: Floats, other: Floats) -> Floats:
    return abs(colours - other) @ _EVENLY
