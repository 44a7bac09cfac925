"""The least that it can cost to finish a cover, so that the search drops dead ends early."""

import numpy as np

from wordtrace.solver.goals.cell_sets import CellSets

HOPELESS = 100_000
"""The cost of a cell that no strand can take any more: far above that of any cover."""

_BITS = 64
_PAGES = 2
"""Each cell keeps track of its cheapest strands, `_BITS` to a page."""


class Outlook:
    """Each free cell costs at least its share of the cheapest strand that can still take it."""

    def __init__(self, cells: np.ndarray, costs: np.ndarray, sets: CellSets) -> None:
        """`cells` and `costs` are those of the strands that may be used."""
        self._sets = sets
        shares = costs // np.bitwise_count(cells)
        order = np.argsort(shares, kind="stable")
        tracked = _PAGES * _BITS
        # For each cell, its strands from the cheapest. One more stands for all that are left.
        own_cells = np.full((sets.size, tracked + 1), sets.tiles, np.uint64)
        self._shares = np.full((sets.size, tracked + 1), HOPELESS)
        for cell, uses in enumerate(sets.members(cells[order])):
            own = order[uses][: tracked + 1]
            own_cells[cell, : len(own)], self._shares[cell, : len(own)] = cells[own], shares[own]

        # For each value of each byte of a set of cells, the tracked strands that it gets in the
        # way of, as bits: shaped (pages, bytes, 256, cells).
        in_the_way = sets.members(own_cells[:, :tracked].ravel())
        one_cell = np.packbits(in_the_way, axis=1, bitorder="little").copy().view("<u8")
        self._blocked = np.zeros((_PAGES, -(-sets.size // 8), 256, sets.size), np.uint64)
        for cell, blocked in enumerate(one_cell.reshape(sets.size, sets.size, _PAGES)):
            table, bit = self._blocked[:, cell // 8], 1 << cell % 8
            table[:, bit : 2 * bit] = table[:, :bit] | blocked.T[:, None]

    def after(self, taken: np.ndarray) -> np.ndarray:
        """For each set of taken cells, the least that the others can cost."""
        distinct, back = np.unique(taken, return_inverse=True)
        parts = np.array_split(distinct, len(distinct) // 512 + 1)  # each fits the CPU's cache
        return np.concatenate([self._after(part) for part in parts])[back]

    def _after(self, taken: np.ndarray) -> np.ndarray:
        free = self._sets.members(~taken & self._sets.tiles).T
        first_clear = self._blocked_in_a_row(0, taken)
        for page in range(1, _PAGES):
            goes_on = (first_clear == page * _BITS) & free
            rows = np.flatnonzero(goes_on.any(axis=1))
            first_clear[rows] += self._blocked_in_a_row(page, taken[rows]) * goes_on[rows]
        starts = np.arange(self._sets.size) * self._shares.shape[1]
        return np.einsum("ij,ij->i", self._shares.take(starts + first_clear), free)

    def _blocked_in_a_row(self, page: int, taken: np.ndarray) -> np.ndarray:
        """For each set and cell, how many of a page's first strands the set is in the way of."""
        blocked = np.zeros((len(taken), self._sets.size), np.uint64)
        for byte, table in enumerate(self._blocked[page]):
            blocked |= table.take((taken >> 8 * byte & 255).astype(np.intp), axis=0)
        return np.bitwise_count(blocked & ~(blocked + 1))
