"""Close rivals to a cover's answers, each on a small board of its own."""

from wordtrace.picture import labels, palette, prose, tiles
from wordtrace.picture.layout import WIDTH
from wordtrace.picture.places import even_places
from wordtrace.picture.shapes import Area, Box, Drawing, Shape, stacked
from wordtrace.picture.stroke import stroke
from wordtrace.result import Result
from wordtrace.solver.goals.goal import Rival

_GAP = 9
_WIDTH = (WIDTH - _GAP) // 2 - _GAP
_PADDING = 14
_ROOM = _WIDTH - 2 * _PADDING
_CORNER = 16
_WORD, _DETAIL = 28, 21
_WIDEST_PITCH = 58
_MOST_SHOWN = 6


def rivals(result: Result) -> Drawing:
    cards = [_card(result, rival) for rival in result.rivals[:_MOST_SHOWN]]
    if not cards:
        return prose.NOTHING
    rows = [_row(cards[n : n + 2]) for n in range(0, len(cards), 2)]
    return stacked([prose.title("If a hollow answer is refused, try"), *rows])


def _row(cards: list[Drawing]) -> Drawing:
    height = max(card.height for card in cards)
    shapes: list[Shape] = []
    for column, card in enumerate(cards):
        x = _GAP + column * (_WIDTH + _GAP)
        shapes += [Box(Area(x, 0, _WIDTH, height), _CORNER, "card"), card.at(x, 0)]
    return Drawing(WIDTH, height + _GAP, shapes)


def _card(result: Result, rival: Rival) -> Drawing:
    """Only the rows that the rival lies in are shown."""
    offered = [labels.capitals(result, word.word) for word in rival.words]
    replaced = ["instead of", *(labels.capitals(result, word) for word in rival.instead_of)]
    text = stacked(
        [
            prose.word_lines(offered, _WORD, _ROOM, "letter"),
            prose.word_lines(replaced, _DETAIL, _ROOM, "muted"),
        ]
    )
    used = [row for word in rival.words for row, _ in word.path]
    rows, columns = range(min(used), max(used) + 1), range(result.grid.shape[1])
    pitch = min(_ROOM / len(columns), _WIDEST_PITCH)
    top = text.height + _PADDING
    places = even_places(rows, columns, complex(_PADDING, top), pitch)
    shapes = [text.at(_PADDING, _PADDING / 2), *tiles.plain_tiles(result.grid, places, "faint")]
    for place, word in enumerate(rival.words):
        colour = "path" if word.spangram else palette.ANSWERS[place % len(palette.ANSWERS)]
        shapes += stroke(result.grid, places, word._replace(certain=None), colour, cased=False)
    return Drawing(_WIDTH, round(top + pitch * len(rows)) + _PADDING, shapes)
