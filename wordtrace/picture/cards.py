"""A card: one word, its points, and its path alone on a small board."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from wordtrace.picture import palette, text
from wordtrace.picture.palette import Colour
from wordtrace.picture.shapes import Canvas, blank, box, line, polygon
from wordtrace.picture.tiles import draw_bonus, draw_letter, draw_tile
from wordtrace.solver.board import HOLE, Board, Cell
from wordtrace.solver.goals.goal import Move
from wordtrace.solver.goals.plan import endings as endings_of

_PADDING = 12
_HEADER = 92
_MOST_CELLS = 8
"""A card of a board with more rows or columns than this shows the part that holds the word."""
_WINDOW = 5
_WIDE_TILE = 0.82  # pitches: the spot under a tile of several letters
_MAP = 70  # pixels: the whole of such a board, beside the word


@dataclass(frozen=True)
class _Grid:
    """The rows and columns that a card shows, the first one's centre, and the pitch."""

    rows: range
    columns: range
    first: complex
    pitch: complex

    def centre(self, cell: Cell) -> complex:
        down, across = cell[0] - self.rows.start, cell[1] - self.columns.start
        return self.first + complex(across * self.pitch.real, down * self.pitch.imag)

    @property
    def unit(self) -> float:
        return min(self.pitch.real, self.pitch.imag)


class Cards:
    """Draws the cards of one board. What they have in common is drawn once."""

    def __init__(self, board: Board, width: int) -> None:
        rows, columns = board.shape
        self._board = board
        self._partial = max(rows, columns) > _MOST_CELLS
        side = width - 2 * _PADDING
        self._room = complex(side, side if self._partial else side * min(rows / columns, 1.1))
        self.width, self.height = width, _HEADER + round(self._room.imag) + _PADDING
        self._backgrounds: dict[_Grid, Canvas] = {}

    def draw(self, family: Move) -> Canvas:
        grid = self._grid_for(family)
        if grid not in self._backgrounds:
            self._backgrounds[grid] = self._background(grid)
        card = self._backgrounds[grid].copy()
        self._draw_header(card, family)
        self._draw_path(card, grid, family)
        if self._partial:
            self._draw_map(card, grid)
        return card

    def _grid_for(self, family: Move) -> _Grid:
        rows, columns = map(range, self._board.shape)
        if self._partial:
            cells = [cell for word in family.members for cell in word.path]
            used = [range(min(line), max(line) + 1) for line in zip(*cells, strict=True)]
            size = max(_WINDOW, *map(len, used))
            rows, columns = _around(used[0], size, rows), _around(used[1], size, columns)
        across, down = self._room.real / len(columns), self._room.imag / len(rows)
        pitch = complex(min(across, 1.25 * down), min(down, 1.25 * across))
        span = complex(pitch.real * (len(columns) - 1), pitch.imag * (len(rows) - 1))
        return _Grid(rows, columns, complex(_PADDING, _HEADER) + (self._room - span) / 2, pitch)

    def _background(self, grid: _Grid) -> Canvas:
        card = blank(self.height, self.width, palette.SHEET)
        size = complex(self.width - 1, self.height - 1)
        box(card, size / 2, size - 1 - 1j, 20, palette.CARD)
        for cell in ((row, col) for row in grid.rows for col in grid.columns):
            if self._board.rows[cell[0]][cell[1]] != HOLE:
                draw_tile(card, grid.centre(cell), grid.pitch * 0.9, palette.TILE)
                self._draw_letter(card, grid, cell, palette.FAINT)
        return card

    def _draw_header(self, card: Canvas, family: Move) -> None:
        left, right = _PADDING + 4, self.width - _PADDING - 4 - (_MAP + 6) * self._partial
        word = family.stem.word.upper()
        text.write(card, word, left, 31, text.fitted(word, 44, right - left), palette.WHITE)
        points, endings = points_label(family), endings_label(family)
        size = text.fitted(f"{endings}  {points}", 28, right - left)
        text.write(card, endings, left, 70, size, palette.ENDING)
        at, align = (right, text.RIGHT) if endings else (left, text.LEFT)
        text.write(card, points, at, 70, size, palette.MUTED, align)

    def _draw_path(self, card: Canvas, grid: _Grid, family: Move) -> None:
        path = family.stem.path
        tails = [word.path[len(path) - 1 :] for word in family.members]
        for start, end in dict.fromkeys(step for tail in tails for step in pairwise(tail)):
            _draw_step(card, grid, start, end, 0.8, palette.ENDING)
        for start, end in pairwise(path):
            _draw_step(card, grid, start, end, 1, palette.START)
        colours = dict.fromkeys((cell for tail in tails for cell in tail), palette.ENDING)
        colours |= dict.fromkeys(path, palette.WHITE) | {path[0]: palette.START}
        for cell, colour in colours.items():
            centre, radius = grid.centre(cell), grid.unit * (0.4 if cell == path[0] else 0.29)
            wide = len(self._board.rows[cell[0]][cell[1]]) > 1
            size = complex(_WIDE_TILE * grid.unit if wide else 2 * radius, 2 * radius)
            box(card, centre, size, radius, colour)
            if colour == palette.ENDING:
                rim = 0.035 * grid.unit
                box(card, centre, size - rim * (2 + 2j), radius - rim, palette.CARD)
            self._draw_letter(card, grid, cell, colour if colour == palette.ENDING else palette.INK)
        for cell, bonus in self._board.bonus.items():
            if cell[0] in grid.rows and cell[1] in grid.columns:
                corner = grid.centre(cell) - grid.unit * (0.27 + 0.37j)
                draw_bonus(card, bonus, corner, grid.unit * 0.23)

    def _draw_letter(self, card: Canvas, grid: _Grid, cell: Cell, colour: Colour) -> None:
        tile = self._board.rows[cell[0]][cell[1]]
        draw_letter(card, tile, grid.centre(cell), grid.unit * 0.48, grid.unit * 0.7, colour)

    def _draw_map(self, card: Canvas, grid: _Grid) -> None:
        """Where on the whole board this card's part is."""
        rows, columns = self._board.shape
        pitch = _MAP / max(rows, columns)
        whole = complex(columns, rows) * pitch
        corner = complex(self.width - _PADDING - 4 - whole.real, _PADDING)
        part = complex(len(grid.columns), len(grid.rows)) * pitch
        box(card, corner + whole / 2, whole, 2, palette.FAINT)
        offset = complex(grid.columns.start, grid.rows.start) * pitch
        box(card, corner + offset + part / 2, part, 2, palette.START)


def points_label(family: Move) -> str:
    least, most = family.members[-1].score, family.best.score
    return str(most) if least == most else f"{least}–{most}"


def endings_label(family: Move) -> str:
    return " ".join(f"+{ending.upper()}" for ending in endings_of(family))


def _around(used: range, size: int, whole: range) -> range:
    start = max(0, min(used.start - (size - len(used)) // 2, len(whole) - size))
    return whole[start : start + size]


def _draw_step(
    card: Canvas, grid: _Grid, start: Cell, end: Cell, weight: float, colour: Colour
) -> None:
    tail, tip = grid.centre(start), grid.centre(end)
    ahead = (tip - tail) / abs(tip - tail) * grid.unit
    line(card, [tail, tip], 0.07 * weight * grid.unit, colour)
    head = np.array([0, -0.25 + 0.17j, -0.25 - 0.17j]) * (1 + weight) / 2
    polygon(card, tip + ahead * (head - 0.27), colour)
