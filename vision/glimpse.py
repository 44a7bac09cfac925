"""What the tile model makes of one patch at each of some cells."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from wordtrace.solver.board import Cell
from wordtrace.vision import network
from wordtrace.vision.alphabet import KINDS, TILE_HEADS, head_slices
from wordtrace.vision.lattice import Lattice
from wordtrace.vision.scripts import ANY_LETTER
from wordtrace.vision.slicing import TILE, Floats, Pyramid

NOTHING, LETTER, STRING = map(KINDS.index, ("nothing", "letter", "string"))

_HEADS = head_slices(TILE_HEADS)
_BLANK_SCORES = np.zeros(sum(TILE_HEADS.values()))
_BLANK_SCORES[_HEADS["kind"].start + NOTHING] = 30
_MIDDLE = slice(TILE.width // 4, -TILE.width // 4)
_AROUND_THE_LETTER = slice(TILE.width // 6, -(TILE.width // 6), 2)


@dataclass(frozen=True)
class Glimpse:
    """What the model saw in a cell.

    `odds` holds each head's probabilities. The letter lies at `centre`, `drift` letter heights
    from where it was sought, and is `size` times as high as expected. `tone` is the grey round it,
    and `contrast` the range of greys where it should be.
    """

    odds: dict[str, Floats]
    centre: Floats
    drift: float
    size: float
    tone: float
    contrast: float

    @cached_property
    def presence(self) -> float:
        """The probability that the cell holds a tile."""
        return 1 - float(self.odds["kind"][NOTHING])

    @cached_property
    def is_long(self) -> bool:
        """Whether it is likelier to be several letters than one."""
        return bool(self.odds["kind"][STRING] > self.odds["kind"][LETTER])

    @cached_property
    def hidden(self) -> float:
        """The probability that it is a tile whose letter is partly covered or cut off."""
        return self.presence * float(self.odds["hidden"][1])

    @cached_property
    def legibility(self) -> float:
        """The probability that it is one certain letter, whichever way up."""
        best = max(self.odds["face"].max(), (self.odds["shape"] @ ANY_LETTER).max())
        return float(self.odds["kind"][LETTER] * best)

    def emptied(self) -> "Glimpse":
        """The same glimpse, but certain that there is no tile."""
        return replace(self, odds=self.odds | {"kind": np.eye(len(KINDS))[NOTHING]})


Glimpses = dict[Cell, Glimpse]


def present(seen: Glimpses) -> Glimpses:
    """Those that more likely than not hold a tile."""
    return {cell: glimpse for cell, glimpse in seen.items() if glimpse.presence > 0.5}


def centres_of(seen: Glimpses) -> dict[Cell, Floats]:
    """Where each letter is, in pixels."""
    return {cell: glimpse.centre for cell, glimpse in seen.items()}


def take_glimpses(
    picture: Pyramid,
    lattice: Lattice,
    centres: dict[Cell, Floats],
    turn: int = 0,
    zoom: float = 1,
    least_contrast: float = 0,
) -> Glimpses:
    """Show the model `centres`, as if the letters were turned by `turn` quarters.

    A patch with under `least_contrast` is taken for empty, which saves running the model.
    """
    if not centres:
        return {}
    places, axes = np.array(list(centres.values())), lattice.letter_axes(centres, turn) * zoom
    patches = picture.cut(places, axes * TILE.span, TILE)
    contrasts = np.ptp(patches[:, _MIDDLE, _MIDDLE], axis=(1, 2)).astype(np.float64)
    scores = np.tile(_BLANK_SCORES, (len(patches), 1))
    if (inked := contrasts >= least_contrast).any():
        scores[inked] = network.run("tiles", patches[inked])
    odds = {name: network.softmax(scores[:, part]) for name, part in _HEADS.items()}
    offsets, sizes = scores[:, _HEADS["place"]][:, :2], np.exp(scores[:, -1]) * zoom
    places = places + (axes @ offsets[:, :, None])[:, :, 0]
    drifts = np.hypot(*offsets.T)
    tones = np.median(patches[:, _AROUND_THE_LETTER, _AROUND_THE_LETTER], axis=(1, 2))
    measures = np.column_stack([drifts, sizes, tones, contrasts]).tolist()
    return {
        cell: Glimpse({name: odds[name][i] for name in odds}, places[i], *measures[i])
        for i, cell in enumerate(centres)
    }


def pooled(glimpses: Sequence[Glimpse]) -> Glimpse:
    """Several glimpses of one cell as one: disagreement shows as doubt."""
    odds = {
        name: np.mean([glimpse.odds[name] for glimpse in glimpses], axis=0)
        for name in glimpses[0].odds
    }
    return replace(glimpses[0], odds=odds)
