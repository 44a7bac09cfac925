"""The board: tiles as displayed, with their values and bonuses."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Cell = tuple[int, int]
"""(row, column), from 0."""

HOLE = "."


@dataclass(frozen=True)
class Board:
    """A rectangle of tiles.

    A tile is a string as displayed: `A`, `Å`, `Qu`, `CH`, `A/B`, `RE-`, `-ING`, or `HOLE`.
    `values` are before any bonus, 0 on holes. `bonus` maps a cell to `DL`, `TL`, `DW` or `TW`.
    """

    rows: tuple[tuple[str, ...], ...]
    values: tuple[tuple[int, ...], ...] | None = None
    bonus: Mapping[Cell, str] = field(default_factory=dict)
