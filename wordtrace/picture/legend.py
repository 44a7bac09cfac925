"""The game, any doubts, and the words whose paths are drawn on the grid."""

from collections.abc import Sequence

import numpy as np

from wordtrace.picture import palette, text
from wordtrace.picture.shapes import Canvas, blank, box
from wordtrace.picture.tiles import draw_mark
from wordtrace.result import Result
from wordtrace.solver.board import HOLE
from wordtrace.solver.goals.goal import Move
from wordtrace.solver.goals.plan import endings as endings_of
from wordtrace.wording import game_line, total_line

_MARGIN = 28
_TITLE = 64
_ROW = 82
_NOTE_LINE = 40
_SMALL = 28
_MOST_LISTED = 8


def draw_legend(solution: Result, families: Sequence[Move], width: int) -> Canvas:
    return np.concatenate(
        [_title(solution, width), _doubts(solution, width), _words(families, width)]
    )


def _title(solution: Result, width: int) -> Canvas:
    band = blank(_TITLE, width, palette.SHEET)
    game, total = game_line(solution), total_line(solution)
    size = text.fitted(f"{game}  {total}", _SMALL, width - 2 * _MARGIN)
    text.write(band, game, _MARGIN, 36, size, palette.MUTED)
    text.write(band, total, width - _MARGIN, 36, size, palette.FAINT, text.RIGHT)
    return band


def _doubts(solution: Result, width: int) -> Canvas:
    """A banner that nobody can take for a sure reading; no rows high when there is no doubt."""
    notes = [warning.message for warning in solution.warnings]
    if solution.doubtful:
        tiles = [solution.grid.rows[row][col] for row, col in solution.doubtful]
        listed = ", ".join("a hole" if tile == HOLE else tile for tile in tiles[:_MOST_LISTED])
        notes.append(
            f"Check each tile marked “?”, read as {listed}{'…' * (len(tiles) > _MOST_LISTED)}"
        )
    lines = [line for note in notes for line in text.wrapped(note, _SMALL, width - 3 * _MARGIN)]
    height = _NOTE_LINE * len(lines) + 28 if lines else 0
    band = blank(height, width, palette.SHEET)
    if lines:
        size = complex(width - _MARGIN, height - 12)
        box(band, complex(width, height - 4) / 2, size, 14, palette.DOUBT)
    for number, line in enumerate(lines):
        text.write(band, line, _MARGIN + 6, 32 + number * _NOTE_LINE, _SMALL, palette.INK)
    return band


def _words(families: Sequence[Move], width: int) -> Canvas:
    band = blank(_ROW * len(families) + 10, width, palette.SHEET)
    for number, family in enumerate(families):
        colour, y = palette.PATHS[number], _ROW * (number + 0.5)
        draw_mark(band, str(number + 1), complex(_MARGIN + 30, y), 30, colour)
        points = str(family.best.score)
        text.write(band, points, width - _MARGIN, y, 44, palette.WHITE, text.RIGHT)
        left, right = _MARGIN + 80.0, width - 2 * _MARGIN - text.width_of(points, 44)
        word = family.best.word.upper()
        left = text.write(band, word, left, y, text.fitted(word, 66, right - left), colour) + 20
        text.write(band, _others(family, right - left), left, y + 4, _SMALL, palette.MUTED)
    return band


def _others(family: Move, room: float) -> str:
    """The rest of a family, as many as fit: `also RATE +D +R` beside RATES."""
    if len(family.members) == 1:
        return ""
    rest = [end for end in endings_of(family) if family.stem.word + end != family.best.word]
    stem = [f"also\N{NO-BREAK SPACE}{family.stem.word.upper()}"] * (family.stem != family.best)
    lines = text.wrapped(" ".join([*stem, *(f"+{end.upper()}" for end in rest)]), _SMALL, room)
    return lines[0] if text.width_of(lines[0], _SMALL) <= room else ""
