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


BOGGLE = Signature(dice=True)
WORD_HUNT = Signature(
    tile=((22, 58), (18, 65), (55, 100)), ground=((80, 150), (10, 55), (20, 75)), sides=(4, 5)
)
SCRAMBLE = Signature(WHITE, ((185, 330), (25, 100), (25, 100)), "top right")
RUZZLE = Signature(
    WHITE,
    ((185, 228), (35, 100), (35, 100)),
    "top right",
    badge_hues={"DL": 135, "TL": 215, "DW": 38, "TW": 355},
)
WORD_BLITZ = Signature(
    WHITE,
    ((240, 290), (45, 100), (5, 42)),
    "top right",
    badge_hues={"DL": 185, "TL": 266, "DW": 340, "TW": 42},
)
WORDAMENT = Signature(value_corner="top left")  # its themes come in every colour
BIG_BOGGLE = Signature(dice=True, sides=(5, 6))
STRANDS = Signature(sides=())
SPELLCAST = Signature(sides=())
SQUAREDLE = Signature(sides=())
