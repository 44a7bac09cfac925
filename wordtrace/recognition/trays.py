"""Tells real dice from a screen whose blurred or rounded tiles the reader took for them."""

from wordtrace.vision.appearance import Appearance

DEEP_GAP = 0.7
"""Between dice lies shadow or a coloured tray, with a channel under this share of a die's."""
SMALLEST_LETTER = 0.38
"""Pitches of height. Dice with light gaps between them are known by letters at least so large."""
LARGEST_DIE, SHARPEST_CORNER = 0.885, 0.1
"""In pitches. A face both larger and squarer than this would leave dice no room to roll."""


def is_real_tray(appearance: Appearance) -> bool:
    """Whether the tiles were read as dice, and have the shape and surroundings of real ones."""
    usual = appearance.designs[0]
    channels = zip(usual.ground, usual.face, strict=True)
    deep_gaps = any(gap < DEEP_GAP * die for gap, die in channels)
    flat_tiles = usual.size > LARGEST_DIE and usual.radius < SHARPEST_CORNER
    return appearance.dice and not flat_tiles and (deep_gaps or usual.letter > SMALLEST_LETTER)
