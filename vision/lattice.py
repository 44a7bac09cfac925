"""Where a board's cells are in the picture."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import ArrayLike

from wordtrace.solver.board import Cell
from wordtrace.vision.slicing import Floats, rotation

SQUARE_ON = 0.022
"""Pitches by which letters may stray from upright columns and level rows in a screenshot."""
FORESHORTENING = 1.6
"""In a photo, cells up to this much wider or taller are taken for squares seen at a slant."""


@dataclass(frozen=True, eq=False)
class Lattice:
    """A grid of `rows` by `columns` cells, seen through a homography.

    Lattice points are (column, row) in pitches, with whole numbers at the letters' centres.
    `letter` is a capital's height and `aspect` a cell's true width, both in row pitches.
    `square_on` is whether rows and columns follow the picture's own, as in a screenshot.
    """

    rows: int
    columns: int
    homography: Floats
    letter: float
    aspect: float = 1
    square_on: bool = True

    def project(self, points: ArrayLike) -> Floats:
        """Map lattice points (..., 2) of (column, row) to pixels (..., 2) of (x, y)."""
        return transform(self.homography, points)

    def centres(self) -> Floats:
        """Each cell's (x, y), shaped (rows, columns, 2)."""
        return self.project(np.stack(np.meshgrid(range(self.columns), range(self.rows)), axis=-1))

    def cells(self) -> list[Cell]:
        """Every cell, row by row."""
        return [(row, column) for row in range(self.rows) for column in range(self.columns)]

    def steps(self, cells: Iterable[Cell]) -> Floats:
        """At each cell, a matrix whose columns are one step across and one down, in pixels."""
        return local_steps(self.homography, points_of(cells))

    def letter_axes(self, cells: Iterable[Cell], turn: int = 0) -> Floats:
        """At each cell, the sides of a square one letter high, turned by so many quarters."""
        return self.steps(cells) * (1 / self.aspect, 1) @ rotation(turn * np.pi / 2) * self.letter

    def misfit(self, centres: dict[Cell, Floats]) -> float:
        """The root mean square, in pitches, by which `centres` miss their cells."""
        misses = np.array(list(centres.values())) - self.project(points_of(centres))
        return float(
            np.sqrt(np.square(np.linalg.pinv(self.steps(centres)) @ misses[..., None]).mean() * 2)
        )

    def cropped(self, cells: Iterable[Cell]) -> tuple["Lattice", Cell]:
        """The lattice that just holds `cells`, and which cell of this one is its first."""
        points = points_of(cells)
        left, top = map(int, points.min(axis=0))
        columns, rows = map(int, np.ptp(points, axis=0) + 1)
        homography = self.homography @ [[1, 0, left], [0, 1, top], [0, 0, 1]]
        return replace(self, rows=rows, columns=columns, homography=homography), (top, left)

    def refitted(self, centres: dict[Cell, Floats], letter: float) -> "Lattice":
        """The lattice through letters at `centres`."""
        points, pixels = points_of(centres), np.array(list(centres.values()))
        homography = fit_homography(points, pixels)
        across, down = np.linalg.norm(local_steps(homography, points).mean(axis=0), axis=0)
        square_on = _stray(points, pixels) < SQUARE_ON * min(across, down)
        if square_on:
            (across, left), (down, top) = map(_line, points.T, pixels.T)
            homography = np.array([[across, 0, left], [0, down, top], [0, 0, 1]])
        aspect = across / down
        if not square_on and 1 / FORESHORTENING < aspect < FORESHORTENING:
            aspect = 1
        return Lattice(self.rows, self.columns, homography, letter, float(aspect), bool(square_on))


def points_of(cells: Iterable[Cell]) -> Floats:
    """Cells as lattice points (n, 2)."""
    return np.array(list(cells), np.float64).reshape(-1, 2)[:, ::-1]


def transform(homography: Floats, points: ArrayLike) -> Floats:
    """Points (..., 2) through a homography."""
    mapped = np.asarray(points) @ homography[:, :2].T + homography[:, 2]
    return mapped[..., :2] / mapped[..., 2:]


def local_steps(homography: Floats, points: Floats) -> Floats:
    """The homography's Jacobians (n, 2, 2) at `points`."""
    depth = points @ homography[2, :2] + homography[2, 2]
    bent = transform(homography, points)[:, :, None] * homography[2, :2]
    return (homography[:2, :2] - bent) / depth[:, None, None]


def fit_homography(points: Floats, pixels: Floats) -> Floats:
    """By least squares; without perspective while the points are too few to show any."""
    if len(points) >= 8 and np.ptp(points, axis=0).min() >= 2:
        homography = cv2.findHomography(np.ascontiguousarray(points), pixels)[0]
        if homography is not None:
            return np.asarray(homography, np.float64)
    affine = np.linalg.lstsq(np.column_stack([points, np.ones(len(points))]), pixels)[0].T
    return np.vstack([affine, [0, 0, 1]])


def _line(indices: Floats, positions: Floats) -> Floats:
    return np.linalg.lstsq(np.column_stack([indices, np.ones(len(indices))]), positions)[0]


def _stray(points: Floats, pixels: Floats) -> float:
    """How far, in pixels, letters lie from the mean x of their column and y of their row."""
    errors = []
    for indices, positions in zip(points.T, pixels.T, strict=True):
        same = indices[:, None] == indices
        errors.append(positions - same @ positions / same.sum(axis=1))
    return float(np.sqrt(np.mean(np.square(errors))))
