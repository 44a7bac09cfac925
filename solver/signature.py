"""What a game's board looks like, so that it can be named from a picture."""

from collections.abc import Mapping
from dataclasses import dataclass

Shade = tuple[tuple[int, int], tuple[int, int], tuple[int, int]]
"""Ranges of hue (0 to 360), saturation and value (0 to 100), wide enough for Display P3."""

ANY: Shade = ((0, 360), (0, 100), (0, 100))
WHITE: Shade = ((0, 360), (0, 25), (60, 100))


@dataclass(frozen=True)
class Signature:
    """`ground` shows between the tiles. `value_corner` is None in a game that prints no values."""

    tile: Shade = ANY
    ground: Shade = ANY
    value_corner: str | None = None
    badge_hues: Mapping[str, int] | None = None
    sides: tuple[int, ...] = (4,)
    dice: bool = False
