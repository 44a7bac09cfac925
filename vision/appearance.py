"""How a board is drawn, for telling games apart."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wordtrace.solver.board import Cell

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Badge:
    """A badge's colour, and the confidence in the bonus read from its text."""

    colour: Colour
    confidence: float


@dataclass(frozen=True)
class Appearance:
    """How the board is drawn, for telling games apart.

    `ground` shows between the tiles. `number_place` is (x, y) in pitches from a letter's centre.
    """

    dice: bool = False
    tile: Colour = (0, 0, 0)
    ground: Colour = (0, 0, 0)
    number_place: tuple[float, float] | None = None
    badges: Mapping[Cell, Badge] = field(default_factory=dict)
