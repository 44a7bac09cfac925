"""The top of the picture: the word to play first, the game, and any doubts and notes."""

from wordtrace.picture import labels, marks, prose
from wordtrace.picture.layout import MARGIN, ROOM, SMALL, WIDTH
from wordtrace.picture.metrics import RIGHT, width_of, write
from wordtrace.picture.shapes import Drawing, Shape
from wordtrace.result import Result
from wordtrace.solver.board import HOLE, Cell
from wordtrace.solver.goals.goal import Word
from wordtrace.wording import game_line, removed_line, total_line

_GAME_HEIGHT = 50
_WORD_HEIGHT = 88
_WORD, _POINTS, _NUMBER = 64, 30, 24
_MOST_LISTED = 8


def game(result: Result) -> Drawing:
    """The game and its language, and how much the board holds."""
    named, total = game_line(result), total_line(result)
    share = ROOM / (width_of(named, SMALL) + width_of(total, SMALL) + 2 * MARGIN)
    size, y = int(SMALL * min(1, share)), 0.6j * _GAME_HEIGHT
    left = write(named, MARGIN + y, size, "muted", ROOM)
    right = write(total, WIDTH - MARGIN + y, size, "faint", ROOM - left.area.width - MARGIN, RIGHT)
    return Drawing(WIDTH, _GAME_HEIGHT, [left, right])


def headline(result: Result, number: int, word: Word) -> Drawing:
    """A word in large letters, with its move's number."""
    y = 0.52j * _WORD_HEIGHT  # a little low, to leave room for accents
    shapes: list[Shape] = marks.badge(str(number), MARGIN + _NUMBER + y, _NUMBER, "white")
    points = write(
        labels.points(result, word), WIDTH - MARGIN + y, _POINTS, "letter", ROOM / 3, RIGHT
    )
    left = 2 * (MARGIN + _NUMBER) - 4
    room = points.area.x - MARGIN - left
    shapes += [write(labels.capitals(result, word.word), left + y, _WORD, "path", room), points]
    return Drawing(WIDTH, _WORD_HEIGHT, shapes)


def doubts(result: Result) -> Drawing:
    """A banner that nobody can take for a sure reading."""
    sentences = [text[:1].upper() + text[1:] for _, text in result.warnings]
    if result.doubtful:
        read = _listed(result, result.doubtful)
        sentences.append(f"Check each tile marked “{marks.UNSURE}”, read as {read}")
    return prose.paragraphs(sentences, "ink", "doubt")


def notes(result: Result) -> Drawing:
    sentences = list(result.notes)
    if result.removed:
        sentences.append(removed_line(result))
    if result.corrected:
        sentences.append(f"{marks.CORRECTED} Corrected to {_listed(result, result.corrected)}")
    return prose.paragraphs(sentences, "muted", "card")


def _listed(result: Result, cells: tuple[Cell, ...]) -> str:
    """Tiles with their bonuses, since the doubt or the correction may concern either."""
    names = []
    for row, col in cells[:_MOST_LISTED]:
        tile, bonus = result.grid.rows[row][col], result.grid.bonus.get((row, col))
        names.append(
            "a hole" if tile == HOLE else f"{tile}\N{NO-BREAK SPACE}({bonus})" if bonus else tile
        )
    return ", ".join(names) + "…" * (len(cells) > _MOST_LISTED)
