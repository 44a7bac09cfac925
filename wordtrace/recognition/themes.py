"""Weighs whether a board is drawn in one of a game's themes. Evidence is in log odds."""

from math import inf, log
from typing import NamedTuple

from wordtrace.recognition.colours import PHOTOGRAPHED, camera_evidence, palette_evidence
from wordtrace.solver.games.signatures import Signature, Span, Theme
from wordtrace.vision.appearance import TileDesign
from wordtrace.vision.reading import Reading


class Length(NamedTuple):
    """In pitches: the error in measuring a length from a photo, and its range among all games."""

    error: float
    among_games: float


LETTER, SIZE, RADIUS = Length(0.014, 0.38), Length(0.015, 0.2), Length(0.02, 0.28)
GLOW = 0.04
"""Pitches by which a bright tile can swell in a photo."""
WRONG_LENGTH = -3.0
"""The most that one length counts against a theme, since a measurement can fail."""
REDESIGNED = -2.0
"""The most that all lengths together count against it, since games change between versions."""
WRONG_FRAME = -1.0
"""The most that a frame of another colour counts against it. A missing one may be cropped off."""
OUTLINE, NO_OUTLINE = 1.0, -6.0
"""Many games outline their tiles, but one that does always does."""


def theme_evidence(reading: Reading, signature: Signature) -> float:
    """The evidence for the game's theme that fits best.

    Colours and shape may come from different tiles, since a swipe or an edge spoils some of each.
    """
    designs = reading.appearance.designs
    fits = (
        max(_colour_evidence(reading, design, theme) for design in designs)
        + max(_shape_evidence(reading, design, theme) for design in designs)
        for theme in signature.themes
    )
    return max([*fits, 0.0 if signature.more_themes else -inf])


def _colour_evidence(reading: Reading, design: TileDesign, theme: Theme) -> float:
    seen, drawn = (design.ink, design.face), (theme.ink, theme.face)
    evidence = palette_evidence((*seen, design.ground), (*drawn, theme.ground))
    if theme.face == theme.ground:  # a plain page looks the same in any game
        evidence = min(evidence, PHOTOGRAPHED)
    if theme.frame and (frame := reading.appearance.frame):
        evidence += max(WRONG_FRAME, camera_evidence((*seen, frame), (*drawn, theme.frame)))
    return evidence


def _shape_evidence(reading: Reading, design: TileDesign, theme: Theme) -> float:
    glow = 0 if reading.lattice.square_on else min(max(design.size - theme.size[1], 0), GLOW)
    evidence = _length_evidence(design.letter, theme.letter, LETTER)
    evidence += _length_evidence(design.size - glow, theme.size, SIZE)
    if theme.radius:
        evidence += _length_evidence(design.radius, theme.radius, RADIUS)
    if theme.outlined:
        evidence += OUTLINE if design.outlined else NO_OUTLINE
    return max(REDESIGNED, evidence)


def _length_evidence(measured: float, span: Span, length: Length) -> float:
    """A length within a narrow span says much for a theme, and one within a wide span little."""
    least, most = span
    miss = max(least - measured, measured - most, 0) / length.error
    return max(
        WRONG_LENGTH, log(length.among_games / (most - least + 2 * length.error)) - miss**2 / 2
    )
