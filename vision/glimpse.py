"""One look by the tile model at each of some cells."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from solver.board import Cell
from vision import network
from vision.alphabet import TILE_HEADS, head_slices
from vision.lattice import Lattice
from vision.slicing import TILE, Floats, Pyramid

_HEADS = head_slices(TILE_HEADS)


@dataclass(frozen=True)
class Glimpse:
    """What the model saw in a cell.

    `odds` holds each head's probabilities. The letter lies at `centre`, `drift` letter heights
    from where it was sought, and is `size` times as high as expected. `tone` is the grey round it.
    """

    odds: dict[str, Floats]
    centre: Floats
    drift: float
    size: float
    tone: float

    @property
    def presence(self) -> float:
        """The probability that the cell holds a tile."""
        return 1 - float(self.odds["kind"][0])


def glimpse(
    picture: Pyramid,
    lattice: Lattice,
    centres: dict[Cell, Floats],
    turn: int = 0,
    zoom: float = 1,
) -> dict[Cell, Glimpse]:
    """Look at `centres`, as if the letters were turned by `turn` quarters."""
    if not centres:
        return {}
    places, axes = np.array(list(centres.values())), lattice.letter_axes(centres, turn) * zoom
    patches = picture.cut(places, axes * TILE.span, TILE)
    scores = network.run("tiles", patches)
    odds = {name: network.softmax(scores[:, part]) for name, part in _HEADS.items()}
    offsets, sizes = scores[:, _HEADS["place"]][:, :2], np.exp(scores[:, -1]) * zoom
    places = places + (axes @ offsets[:, :, None])[:, :, 0]
    drifts = np.linalg.norm(offsets, axis=1)
    tones = np.median(patches[:, 6:-6:2, 6:-6:2], axis=(1, 2))
    return {
        cell: Glimpse(
            {name: odds[name][i] for name in odds}, places[i], drifts[i], sizes[i], tones[i]
        )
        for i, cell in enumerate(centres)
    }


def pooled(looks: Sequence[Glimpse]) -> Glimpse:
    """Several looks at one cell as one: disagreement shows as doubt."""
    first = looks[0]
    odds = {name: np.mean([look.odds[name] for look in looks], axis=0) for name in first.odds}
    return Glimpse(odds, first.centre, first.drift, first.size, first.tone)
