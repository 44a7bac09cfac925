"""What was read from a picture."""

from dataclasses import dataclass, field

from solver.board import Board, Cell
from vision.lattice import Lattice


@dataclass(frozen=True)
class Doubt:
    """A doubt about the whole board, such as its shape."""

    kind: str
    message: str


@dataclass(frozen=True)
class Look:
    """How the board is drawn, for telling games apart."""

    dice: bool = False


@dataclass(frozen=True)
class Reading:
    """A board, where it is, and how sure each tile is (0 to 1, by row).

    `unsure` lists the cells whose letter, badge or value is in doubt.
    """

    board: Board
    lattice: Lattice
    confidence: tuple[tuple[float, ...], ...]
    unsure: tuple[Cell, ...] = ()
    warnings: tuple[Doubt, ...] = ()
    look: Look = field(default_factory=Look)
