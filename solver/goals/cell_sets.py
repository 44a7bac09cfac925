"""Sets of cells as the bits of NumPy integers, so that thousands take a step at once."""

import numpy as np

from wordtrace.solver.errors import TooLarge
from wordtrace.solver.search.layout import Layout

MAX_CELLS = 64
"""A set must fit one integer."""


class CellSets:
    """Bit `row * width + column` stands for a cell. `tiles` is the set of all that are no hole."""

    def __init__(self, layout: Layout, purpose: str) -> None:
        height, self.width = layout.shape
        self.size = height * self.width
        if self.size > MAX_CELLS:
            raise TooLarge(f"the board has {self.size} cells; {purpose} the limit is {MAX_CELLS}")
        self.tiles = sum({1 << cell for _, cell in layout.pieces})
        self._diagonal = layout.neighbours == 8
        self._has_left = sum(1 << cell for cell in range(self.size) if cell % self.width)

    def beside(self, cells: np.ndarray) -> np.ndarray:
        """For each set, the tiles that are next to any of its cells."""
        sideways = (cells & self._has_left) >> 1 | cells << 1 & self._has_left
        wide = cells | sideways if self._diagonal else cells
        return (sideways | wide << self.width | wide >> self.width) & self.tiles

    def members(self, cells: np.ndarray) -> np.ndarray:
        """Whether each set has each cell, shaped (cells, sets)."""
        as_bytes = cells.astype("<u8")[:, None].view(np.uint8)
        return np.unpackbits(as_bytes, axis=1, count=self.size, bitorder="little").view(bool).T

    def isolates_a_tile(self, cells: np.ndarray) -> np.ndarray:
        """Whether each set leaves out a tile whose neighbours are all in the set."""
        free = ~cells & self.tiles
        return free & ~self.beside(free) != 0
