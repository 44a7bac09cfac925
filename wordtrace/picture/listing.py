"""Moves as a numbered list in two columns, read across like the cards."""

from collections.abc import Sequence

from wordtrace.picture import labels, marks, prose
from wordtrace.picture.layout import MARGIN, ROOM, WIDTH
from wordtrace.picture.metrics import RIGHT, write
from wordtrace.picture.shapes import Drawing, Shape, stacked
from wordtrace.result import Result
from wordtrace.solver.goals.goal import Move

_GUTTER = 28
_COLUMN = (ROOM - _GUTTER) // 2
_INDENT = 48
_HEIGHT = 42
_WORD, _DETAIL, _NUMBER = 28, 20, 16


def listing(result: Result, moves: dict[int, Move], colours: dict[int, str]) -> Drawing:
    """Moves by their places. Those on the large board are written in their `colours`."""
    entries = [_entry(result, place + 1, move, colours.get(place)) for place, move in moves.items()]
    rows = stacked(_row(entries[n : n + 2]) for n in range(0, len(entries), 2))
    return Drawing(WIDTH, rows.height + MARGIN, [rows.at(0, MARGIN)]) if entries else prose.NOTHING


def _row(entries: Sequence[Drawing]) -> Drawing:
    shapes = [entry.at(MARGIN + n * (_COLUMN + _GUTTER), 0) for n, entry in enumerate(entries)]
    return Drawing(WIDTH, max(entry.height for entry in entries), shapes)


def _entry(result: Result, number: int, move: Move, colour: str | None) -> Drawing:
    y = 0.5j * _HEIGHT
    shapes: list[Shape] = []
    if colour:
        shapes += marks.badge(str(number), _NUMBER + 3 + y, _NUMBER, "white")
    else:
        shapes.append(write(str(number), _INDENT - 10 + y, _DETAIL, "faint", _INDENT - 10, RIGHT))
    points = write(
        labels.points(result, move.best), _COLUMN + y, _DETAIL, "muted", _COLUMN / 3, RIGHT
    )
    word, room = labels.capitals(result, move.best.word), points.area.x - 10 - _INDENT
    head = write(word, _INDENT + y, _WORD, colour or "letter", room)
    if not result.played_as.goal.scored:  # a remark belongs by its word, not in a column
        points = points._replace(area=points.area._replace(x=_INDENT + head.area.width + 10))
    shapes += [head, points]

    height = _HEIGHT
    swaps, others = labels.swaps(result, move.best), labels.side_words(result, move)
    if swaps or others:
        lines = prose.word_lines(
            swaps + others, _DETAIL, _COLUMN - _INDENT, "swap" if swaps else "branch"
        )
        shapes.append(lines.at(_INDENT, height - 6))
        height += lines.height - 4
    return Drawing(_COLUMN, height, shapes)
