"""The whole picture, laid out for a phone as parts of one width, one below another."""

from typing import Any

from wordtrace.picture import heading, prose
from wordtrace.picture.cards import cards
from wordtrace.picture.layout import MARGIN, WIDTH
from wordtrace.picture.listing import listing
from wordtrace.picture.moves import alone
from wordtrace.picture.rivals import rivals
from wordtrace.picture.scorecard import scorecard
from wordtrace.picture.shapes import Area, Box, Drawing, stacked
from wordtrace.picture.stage import drawn_colours, stage
from wordtrace.result import Result
from wordtrace.solver.goals.goal import Move

MOST_CARDS = 12
MOST_MOVES = 150
"""More could pass the height that a WebP file can have."""


def draw_sheet(result: Result) -> Any:
    from PIL import Image

    from wordtrace.picture.painter import paint

    image = Image.fromarray(
        paint(lay_out(result), result.scene.picture.pixels if result.scene else None)
    )
    if result.scene and result.scene.picture.profile:
        image.info["icc_profile"] = result.scene.picture.profile
    return image


def lay_out(result: Result) -> Drawing:
    """The picture as shapes. This needs neither Pillow nor OpenCV."""
    moves = shown_moves(result)
    colours = drawn_colours(result, moves)
    whole_cover = result.played_as.goal.covers and not result.review

    parts = [heading.game(result), heading.doubts(result)]
    if result.review:
        parts += [scorecard(result, result.review)]
        parts += [prose.title("The best that you missed" if moves else "You missed nothing")]
    if moves and not whole_cover:
        parts.append(heading.first_word(result, moves[0].best))
    parts += [heading.notes(result), stage(result, moves, colours)]
    if whole_cover:
        parts += [listing(result, moves, 0, colours), rivals(result)]
    else:
        parts += [
            cards(result, moves[:MOST_CARDS], colours),
            listing(result, moves, MOST_CARDS, {}),
        ]

    content = stacked(parts)
    height = content.height + MARGIN // 2
    return Drawing(WIDTH, height, [Box(Area(0, 0, WIDTH, height), 0, "sheet"), *content.shapes])


def shown_moves(result: Result) -> list[Move]:
    """The plan's first `top` moves; past its end, the best other words, one to a move.

    A cover is always shown whole. After a round, the missed words take the plan's place.
    """
    count = min(result.top, MOST_MOVES)
    if result.review:
        return [alone(word) for word in result.review.missed[:count]]
    if result.played_as.goal.covers:
        return list(result.answer.plan[:MOST_MOVES])
    moves = list(result.answer.plan[:count])
    if len(moves) < count:
        planned = {word.word for move in moves for word in move.members}
        others = [word for word in result.words if word.word not in planned]
        moves += map(alone, others[: count - len(moves)])
    return moves
