"""What was read from a picture."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wordtrace.solver.board import Board, Cell
from wordtrace.solver.warning import BoardWarning
from wordtrace.vision.lattice import Lattice

Colour = tuple[int, int, int]

SURE = 0.8
"""The confidence below which a letter, a badge or a value is marked as unsure."""


@dataclass(frozen=True)
class Guess:
    """A tile's or a badge's text, and the probability that it is right."""

    text: str
    confidence: float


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


@dataclass(frozen=True)
class Reading:
    """A board, where it is, and how sure each tile is (0 to 1, by row).

    `unsure` lists the cells whose letter, badge or value is in doubt.
    """

    board: Board
    lattice: Lattice
    confidence: tuple[tuple[float, ...], ...]
    unsure: tuple[Cell, ...] = ()
    warnings: tuple[BoardWarning, ...] = ()
    appearance: Appearance = field(default_factory=Appearance)
