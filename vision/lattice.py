"""Where a board's cells are in the picture."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, eq=False)
class Lattice:
    """A grid of `rows` by `columns` cells, seen through a homography.

    Lattice points are (column, row) in pitches, with whole numbers at the letters' centres.
    `letter` is a capital's height, in row pitches.
    """

    rows: int
    columns: int
    homography: NDArray[np.float64]
    letter: float

    def project(self, points: ArrayLike) -> NDArray[np.float64]:
        """Map lattice points (..., 2) of (column, row) to pixels (..., 2) of (x, y)."""
        mapped = np.asarray(points) @ self.homography[:, :2].T + self.homography[:, 2]
        return mapped[..., :2] / mapped[..., 2:]

    def centres(self) -> NDArray[np.float64]:
        """Each cell's (x, y), shaped (rows, columns, 2)."""
        return self.project(np.stack(np.meshgrid(range(self.columns), range(self.rows)), axis=-1))
