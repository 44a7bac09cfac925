"""The whole picture, laid out for a phone as parts of one width, one below another."""

from wordtrace.picture import heading
from wordtrace.picture.cards import cards
from wordtrace.picture.layout import MARGIN, WIDTH
from wordtrace.picture.listing import listing
from wordtrace.picture.rivals import rivals
from wordtrace.picture.scorecard import scorecard
from wordtrace.picture.shapes import Area, Box, Drawing, stacked
from wordtrace.picture.stage import drawn_colours, stage
from wordtrace.result import Result

MOST_CARDS = 12
MOST_MOVES = 150
"""More could pass the height that a WebP file can have."""


def lay_out(result: Result) -> Drawing:
    """The picture as shapes. This needs neither Pillow nor OpenCV."""
    moves = result.shown_moves(min(result.top, MOST_MOVES))
    colours = drawn_colours(result, moves)
    whole_cover = result.played_as.goal.covers and not result.review

    parts = [heading.game(result), heading.doubts(result)]
    if result.review:
        parts.append(scorecard(result, result.review))
    if moves and not whole_cover:
        parts.append(heading.first_word(result, moves[0].best))
    parts += [heading.notes(result), stage(result, moves, colours)]
    if whole_cover:
        parts += [listing(result, moves, 0, colours), rivals(result)]
    else:
        parts.append(cards(result, moves[:MOST_CARDS], colours))
        parts.append(listing(result, moves, MOST_CARDS, {}))

    content = stacked(parts)
    height = content.height + MARGIN // 2
    return Drawing(WIDTH, height, [Box(Area(0, 0, WIDTH, height), 0, "sheet"), *content.shapes])
