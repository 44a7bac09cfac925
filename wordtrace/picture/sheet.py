"""The whole picture, laid out for a phone as parts of one width, one below another."""

from collections.abc import Sequence

from wordtrace.picture import heading
from wordtrace.picture.cards import cards
from wordtrace.picture.layout import MARGIN, WIDTH
from wordtrace.picture.listing import listing
from wordtrace.picture.rivals import rivals
from wordtrace.picture.scorecard import scorecard
from wordtrace.picture.shapes import Area, Box, Drawing, stacked
from wordtrace.picture.stage import drawn_colours, stage
from wordtrace.result import Result
from wordtrace.solver.goals.goal import Move

MOST_CARDS = 12
MOST_MOVES = 150
"""More could pass the height that a WebP file can have."""


def lay_out(result: Result) -> Drawing:
    """The picture as shapes. This needs neither Pillow nor OpenCV."""
    moves = result.shown_moves(min(result.top, MOST_MOVES))
    parts = [heading.game(result), heading.doubts(result)]
    if result.review:
        parts += [scorecard(result, result.review), *_in_turn(result, moves)]
    elif result.played_as.goal.covers:
        parts += _all_at_once(result, moves)
    else:
        parts += _in_turn(result, moves)
    content = stacked(parts)
    height = content.height + MARGIN // 2
    return Drawing(WIDTH, height, [Box(Area(0, 0, WIDTH, height), 0, "sheet"), *content.shapes])


def _in_turn(result: Result, moves: Sequence[Move]) -> list[Drawing]:
    """The first word as the headline and on the board, then cards, then a list."""
    colours = drawn_colours(result, moves)
    return [
        *(heading.headline(result, 1, move.best) for move in moves[:1]),
        heading.notes(result),
        stage(result, moves, colours),
        *cards(result, moves[:MOST_CARDS], colours),
        listing(result, dict(enumerate(moves[MOST_CARDS:], MOST_CARDS)), {}),
    ]


def _all_at_once(result: Result, moves: Sequence[Move]) -> list[Drawing]:
    """A cover: its spangram as the headline, every answer on the board, and then their rivals."""
    colours = drawn_colours(result, moves)
    others = {place: move for place, move in enumerate(moves) if not move.best.spangram}
    return [
        *(heading.headline(result, n, m.best) for n, m in enumerate(moves, 1) if m.best.spangram),
        heading.notes(result),
        stage(result, moves, colours),
        listing(result, others, colours),
        rivals(result),
    ]
