"""Close rivals to a cover's answers, each on a small board of its own."""

from wordtrace.picture import labels, palette, prose, tiles
from wordtrace.picture.panels import PADDING, panel_width, panels
from wordtrace.picture.places import even_places
from wordtrace.picture.shapes import Drawing, stacked
from wordtrace.picture.stroke import stroke
from wordtrace.result import Result
from wordtrace.solver.goals.goal import Rival

_ACROSS = 2
_WIDTH = panel_width(_ACROSS)
_INSET = PADDING + 4
_ROOM = _WIDTH - 2 * _INSET
_WORD, _DETAIL = 28, 22
_WIDEST_PITCH = 60


def rivals(result: Result) -> Drawing:
    cards = [_card(result, rival) for rival in result.rivals]
    if not cards:
        return prose.NOTHING
    return stacked([prose.title("If the game refuses one, try"), *panels(cards, _ACROSS)])


def _card(result: Result, rival: Rival) -> Drawing:
    """Only the rows that the rival lies in are shown."""
    offered = [labels.capitals(result, word.word) for word in rival.words]
    first, *others = (labels.capitals(result, word) for word in rival.instead_of)
    replaced = prose.word_lines([f"instead of {first}", *others], _DETAIL, _ROOM, "muted")
    text = stacked([prose.word_lines(offered, _WORD, _ROOM, "letter"), replaced])

    used = [row for word in rival.words for row, _ in word.path]
    rows, columns = range(min(used), max(used) + 1), range(result.grid.shape[1])
    pitch = min(_ROOM / len(columns), _WIDEST_PITCH)
    top = text.height + _INSET
    places = even_places(rows, columns, complex(_INSET, top), pitch)
    shapes = [text.at(_INSET, PADDING), *tiles.plain_tiles(result.grid, places, "faint")]
    shapes += tiles.blanks(result.grid, places, rival.words)
    for place, word in enumerate(rival.words):
        colour = "path" if word.spangram else palette.ANSWERS[place % len(palette.ANSWERS)]
        shapes += stroke(result.grid, places, word._replace(certain=None), colour, cased=False)
    return Drawing(_WIDTH, round(top + pitch * len(rows)) + _INSET, shapes)
