"""Cards: each is a numbered move, alone on a small board."""

from collections.abc import Sequence

from wordtrace.picture import labels, prose, tiles
from wordtrace.picture.metrics import CENTRE, write
from wordtrace.picture.moves import move_shapes
from wordtrace.picture.panels import PADDING, panel_width, panels
from wordtrace.picture.places import Places, even_places, is_large, window
from wordtrace.picture.shapes import Area, Box, Disc, Drawing, Group, Shape
from wordtrace.result import Result
from wordtrace.solver.goals.goal import Move

_MOST_FOR_THREE = 5
"""Cards stand three to a row for a board with at most this many columns, and otherwise two."""

_HEADER = 78
_WORD_Y, _DETAIL_Y = 26j, 60j
_WORD, _DETAIL, _NUMBER = 34, 22, 15
_TALLEST_GRID = 360
_WIDEST_PITCH = 60
_SPOT = 0.3  # pitches: a little small, to leave room for arrowheads
_BONUS = 0.19  # pitches
_MAP = 60  # the whole of a large board, beside the word


def cards(result: Result, moves: Sequence[Move], colours: dict[int, str]) -> list[Drawing]:
    """Their rows. `colours` are those of the moves also on the large board, by their places."""
    across = 3 if result.grid.shape[1] <= _MOST_FOR_THREE else 2
    maker = _CardMaker(result, panel_width(across))
    made = [maker.card(n + 1, move, colours.get(n, "path")) for n, move in enumerate(moves)]
    return panels(made, across)


class _CardMaker:
    """Cards that show the same tiles share the shapes of their small board."""

    def __init__(self, result: Result, width: int) -> None:
        self._result, self._board = result, result.grid
        self._width, self._room = width, width - 2 * PADDING
        self._grids: dict[tuple[range, range], tuple[Places, Group]] = {}

    def card(self, number: int, move: Move, colour: str) -> Drawing:
        shown = window(self._board.shape, (cell for word in move.members for cell in word.path))
        if shown not in self._grids:
            self._grids[shown] = self._grid(*shown)
        places, grid = self._grids[shown]
        shapes = [grid, *self._header(number, move), *self._map(*shown)]
        shapes += move_shapes(self._board, places, move, colour, cased=False)

        bottom = round(grid.area.y + grid.area.height) + 2
        swaps, others = labels.swaps(self._result, move.best), labels.side_words(self._result, move)
        for words, ink in ((swaps, "swap"), (others, "branch")):
            if words:
                lines = prose.word_lines(words, _DETAIL, self._room, ink)
                shapes.append(lines.at(PADDING + 2, bottom))
                bottom += lines.height
        return Drawing(self._width, bottom + PADDING - 2, shapes)

    def _grid(self, rows: range, columns: range) -> tuple[Places, Group]:
        pitch = int(min(self._room / len(columns), _TALLEST_GRID / len(rows), _WIDEST_PITCH))
        width, height = pitch * len(columns), pitch * len(rows)
        area = Area((self._width - width) // 2, _HEADER, width, height)
        within = even_places(rows, columns, 0, pitch)
        shapes: list[Shape] = [Box(Area(0, 0, width, height), 0, "card")]
        shapes += tiles.plain_tiles(self._board, within, "faint")
        shapes += tiles.bonuses(self._board, within, within.centres, _BONUS)
        places = even_places(rows, columns, complex(area.x, area.y), pitch, _SPOT)
        return places, Group(area, shapes, repeated=True)

    def _header(self, number: int, move: Move) -> list[Shape]:
        """The best word; below it the move's number, that word's points and what the rest add."""
        result, left = self._result, PADDING + 2
        right = self._width - left - (_MAP + PADDING) * is_large(self._board.shape)
        word = labels.capitals(result, move.best.word)
        middle = left + _NUMBER + _DETAIL_Y
        shapes: list[Shape] = [
            write(word, left + _WORD_Y, _WORD, "letter", right - left),
            Disc(middle, _NUMBER, "white"),
            write(str(number), middle, _DETAIL, "ink", 1.6 * _NUMBER, CENTRE),
        ]
        left += 2 * _NUMBER + PADDING
        own, added = labels.points(result, move.best), labels.side_points(result, move)
        share = len(own) / (len(own) + len(added) + 1) if added else 1
        points = write(own, left + _DETAIL_Y, _DETAIL, "muted", (right - left) * share)
        left += round(points.area.width) + PADDING
        return [
            *shapes,
            points,
            write(added, left + _DETAIL_Y, points.size, "branch", right - left),
        ]

    def _map(self, rows: range, columns: range) -> list[Shape]:
        """Where on a large board this card's part is."""
        height, width = shape = self._board.shape
        if not is_large(shape):
            return []
        pitch = _MAP / max(shape)
        whole = Area(self._width - PADDING - width * pitch, PADDING, width * pitch, height * pitch)
        x, y = whole.x + columns.start * pitch, whole.y + rows.start * pitch
        part = Area(x, y, len(columns) * pitch, len(rows) * pitch)
        return [Box(whole, 2, "tile"), Box(part, 2, "path")]
