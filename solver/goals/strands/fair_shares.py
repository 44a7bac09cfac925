"""What it is fair to pay for each cell, so that strands in different places can be compared.

A cover pays for every cell once, whichever strands it has. So taking each cell's fair cost off the
strands that use it changes no cover's rank, and leaves the strands that belong in a good cover
costing about nothing. That tells the search early which beginnings are worth going on with.
"""

import numpy as np

from wordtrace.solver.goals.strands.prices import NAT

_GAP = 6 * NAT
"""The cost of leaving a cell out. Without it, one cell that no word uses would spoil the rest."""

_ROUNDS = 25
"""More rounds than this find no more covers."""


def fair_costs(members: np.ndarray, costs: np.ndarray) -> np.ndarray:
    """Each cell's fair cost. `members[cell, strand]` is whether the strand uses the cell.

    Each strand starts with a weight by its cost. Cell after cell, the weights of the strands on it
    are scaled to add up to one; a cell's fair cost is how far they have been scaled in all.
    """
    weights = np.exp(-costs / NAT)
    gap = float(np.exp(-_GAP / NAT))
    users = [np.flatnonzero(row) for row in members]
    scales = [1.0] * len(users)
    for _ in range(_ROUNDS):
        for cell, strands in enumerate(users):
            here = weights[strands]
            total = float(here.sum()) + gap * scales[cell]
            weights[strands] = here / total
            scales[cell] /= total
    return np.rint(NAT * np.log(scales)).astype(np.int64)
