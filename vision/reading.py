"""What was read from a picture."""

from dataclasses import dataclass, field

from wordtrace.solver.board import Board, Cell
from wordtrace.solver.warning import BoardWarning
from wordtrace.vision.appearance import Appearance
from wordtrace.vision.lattice import Lattice

SURE = 0.8
"""The confidence below which a letter, a badge or a value is marked as unsure."""


@dataclass(frozen=True)
class Guess:
    """A tile's or a badge's text, and the probability that it is right."""

    text: str
    confidence: float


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
