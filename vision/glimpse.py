"""One look by the tile model at each of some cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordtrace.solver.board import Cell
from wordtrace.vision import network
from wordtrace.vision.alphabet import CAPITALS, TILE_HEADS, head_slices
from wordtrace.vision.lattice import Lattice
from wordtrace.vision.slicing import TILE, Floats, Pyramid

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

    @cached_property
    def presence(self) -> float:
        """The probability that the cell holds a tile."""
        return 1 - float(self.odds["kind"][0])

    @cached_property
    def is_long(self) -> bool:
        """Whether it is likelier to be several letters than one."""
        return bool(self.odds["kind"][2] > self.odds["kind"][1])

    @cached_property
    def legibility(self) -> float:
        """The probability that it is one certain letter, whichever way up."""
        letter, face = self.odds["letter"], self.odds["face"]
        either_case = letter[:26] + letter[len(CAPITALS) :]
        return float(self.odds["kind"][1] * max(face.max(), either_case.max()))


Glimpses = dict[Cell, Glimpse]


def present(seen: Glimpses) -> Glimpses:
    """Those that hold a tile."""
    return {cell: look for cell, look in seen.items() if look.presence > 0.5}


def glimpse(
    picture: Pyramid,
    lattice: Lattice,
    centres: dict[Cell, Floats],
    turn: int = 0,
    zoom: float = 1,
) -> Glimpses:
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
