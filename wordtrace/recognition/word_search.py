"""Tells a word search, whose words run in straight lines, from the boards that can be solved."""

from wordtrace.vision.appearance import TileDesign
from wordtrace.vision.reading import Reading

WORD_SEARCH_NOTE = (
    "This is probably a word search, whose words run in straight lines. Those rules are not known "
    "to wordtrace: the words shown may turn at any letter."
)
FEWEST_BARE, FEWEST_RULED = 49, 100
"""Letters in the smallest word search. Other games rule their grids too, but those are smaller."""
MISSED_LETTERS = 0.05
"""The share of a word search's cells that may be read as holes."""
SAME_PAPER = 0.15
"""Colours nearer than this share of the letters' contrast are one sheet under uneven light."""
FILLS_ITS_CELL = 0.95
"""The size, in pitches, from which tiles are only cells between ruled lines."""


def is_word_search(reading: Reading) -> bool:
    """Whether this is a large grid of plain letters, bare or between ruled lines."""
    board, usual = reading.board, reading.appearance.designs[0]
    cells = board.shape[0] * board.shape[1]
    if board.values:
        return False
    if not usual.size:
        return cells >= FEWEST_BARE
    full = sum(1 for _ in board.tiles()) >= (1 - MISSED_LETTERS) * cells
    return cells >= FEWEST_RULED and full and (usual.size >= FILLS_ITS_CELL or _is_on_paper(usual))


def _is_on_paper(design: TileDesign) -> bool:
    """Whether the letters lie on the colour that shows between them."""
    gap, contrast = (
        sum(abs(a - b) for a, b in zip(design.face, other, strict=True))
        for other in (design.ground, design.ink)
    )
    return gap < SAME_PAPER * contrast
