"""The board's plane: shapes laid out on it and then projected follow a photo's perspective."""

import numpy as np
from numpy.typing import NDArray

from wordtrace.picture.shapes import Points
from wordtrace.picture.view import View
from wordtrace.solver.board import Board, Cell

_CIRCLE = np.exp(2j * np.pi * np.linspace(0, 1, 41))


class Plane:
    """Lengths are in pitches; where cells are wide or tall, in the shorter one.

    `pitch` is one such length in pixels, at the board's middle.
    """

    def __init__(self, view: View, board: Board) -> None:
        self.canvas = view.pixels
        self._lattice = view.lattice
        self._board = board
        aspect = view.lattice.aspect
        self._stretch = self._across, self._down = max(aspect, 1), max(1 / aspect, 1)
        middle = board.shape[0] // 2, board.shape[1] // 2
        self.pitch = float(
            abs(np.linalg.det(view.lattice.steps([middle])[0] / self._stretch)) ** 0.5
        )

    def centre(self, cell: Cell) -> complex:
        return complex(cell[1] * self._across, cell[0] * self._down)

    def oval(self, cell: Cell) -> tuple[float, float]:
        """Half the width and height of the space that a tile's letters need."""
        height = min(0.62 * self._lattice.letter * self._down + 0.055, 0.43)
        letters = len(self._board.rows[cell[0]][cell[1]])
        return min(height * (0.7 + 0.3 * letters), 0.45 * self._across), height

    def edge(self, cell: Cell, direction: complex) -> float:
        """How far a tile's oval reaches in a direction."""
        width, height = self.oval(cell)
        return 1 / abs(complex(direction.real / width, direction.imag / height))

    def project(self, points: Points) -> NDArray[np.complex128]:
        flat = np.asarray(points, np.complex128).view(np.float64).reshape(-1, 2)
        return self._lattice.project(flat / self._stretch) @ np.array([1, 1j])

    def ring(self, cell: Cell, grow: float) -> NDArray[np.complex128]:
        width, height = self.oval(cell)
        oval = _CIRCLE.real * (width + grow) + 1j * _CIRCLE.imag * (height + grow)
        return self.project(self.centre(cell) + oval)
