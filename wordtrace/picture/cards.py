"""Cards, three to a row: each is a numbered move, alone on a small board."""

from collections.abc import Sequence

from wordtrace.picture import labels, prose, tiles
from wordtrace.picture.layout import WIDTH
from wordtrace.picture.metrics import write
from wordtrace.picture.moves import move_shapes
from wordtrace.picture.places import LARGEST_WHOLE, Places, even_places, window
from wordtrace.picture.shapes import Area, Box, Drawing, Group, Shape, stacked
from wordtrace.result import Result
from wordtrace.solver.goals.goal import Move

_ACROSS = 3
_GAP = 9
_WIDTH = (WIDTH - _GAP) // _ACROSS - _GAP
_PADDING = 10
_ROOM = _WIDTH - 2 * _PADDING
_CORNER = 16
_HEADER = 78
_WORD, _DETAIL, _SIDE_WORD, _NUMBER = 34, 22, 22, 14
_TALLEST_GRID = 1.25 * _ROOM
_WIDEST_PITCH = 64
_SPOT = 0.3  # pitches: a little small, to leave room for arrowheads
_MAP = 30  # the whole of a large board, beside the points


def cards(result: Result, moves: Sequence[Move], colours: dict[int, str]) -> Drawing:
    """`colours` are those of the moves that are also on the large board, by their places."""
    grids = _Grids(result)
    contents = [
        _card(result, grids, place + 1, move, colours.get(place, "path"))
        for place, move in enumerate(moves)
    ]
    return stacked(_row(contents[n : n + _ACROSS]) for n in range(0, len(contents), _ACROSS))


def _row(contents: Sequence[Drawing]) -> Drawing:
    height = max(content.height for content in contents)
    shapes: list[Shape] = []
    for column, content in enumerate(contents):
        x = _GAP + column * (_WIDTH + _GAP)
        shapes += [Box(Area(x, _GAP, _WIDTH, height), _CORNER, "card"), content.at(x, _GAP)]
    return Drawing(WIDTH, height + _GAP, shapes)


class _Grids:
    """The small boards under the moves. Cards that show the same tiles share their shapes."""

    def __init__(self, result: Result) -> None:
        self._board = result.grid
        self._made: dict[tuple[range, range], tuple[Places, Group]] = {}

    def of(self, rows: range, columns: range) -> tuple[Places, Group]:
        if (rows, columns) not in self._made:
            pitch = int(min(_ROOM / len(columns), _TALLEST_GRID / len(rows), _WIDEST_PITCH))
            width, height = pitch * len(columns), pitch * len(rows)
            area = Area((_WIDTH - width) // 2, _HEADER, width, height)
            shapes: list[Shape] = [Box(Area(0, 0, width, height), 0, "card")]
            within = even_places(rows, columns, 0, pitch)
            shapes += tiles.plain_tiles(self._board, within, "faint")
            shapes += tiles.bonuses(self._board, within, size=0.2)
            places = even_places(rows, columns, complex(area.x, area.y), pitch, _SPOT)
            self._made[rows, columns] = places, Group(area, shapes, repeated=True)
        return self._made[rows, columns]


def _card(result: Result, grids: _Grids, number: int, move: Move, colour: str) -> Drawing:
    board = result.grid
    rows, columns = window(board.shape, (cell for word in move.members for cell in word.path))
    places, grid = grids.of(rows, columns)
    shapes: list[Shape] = [grid, *_header(result, number, move, colour)]
    shapes += move_shapes(board, places, move, colour, cased=False)
    if max(board.shape) > LARGEST_WHOLE:
        shapes += _map(board.shape, rows, columns)

    bottom = round(grid.area.y + grid.area.height) + 2
    swaps, others = labels.swaps(result, move.best), labels.side_words(result, move)
    for words, ink in ((swaps, "swap"), (others, "branch")):
        if words:
            lines = prose.word_lines(words, _SIDE_WORD, _ROOM - 2, ink)
            shapes.append(lines.at(_PADDING + 2, bottom))
            bottom += lines.height
    return Drawing(_WIDTH, bottom + _PADDING - 2, shapes)


def _header(result: Result, number: int, move: Move, colour: str) -> list[Shape]:
    """The best word, and below it the move's number, that word's points and what the rest add."""
    left, y = _PADDING + 2, 60j
    word = labels.capitals(result, move.best.word)
    shapes: list[Shape] = [write(word, left + 26j, _WORD, "letter", _ROOM - 4)]
    shapes += tiles.mark(str(number), left + _NUMBER + y, _NUMBER, "white")[1:]
    left += 2 * _NUMBER + 10
    room = _WIDTH - _PADDING - left - (_MAP + 6) * (max(result.grid.shape) > LARGEST_WHOLE)
    own, added = labels.points(result, move.best), labels.side_points(result, move)
    share = len(own) / (len(own) + len(added) + 1) if added else 1
    points = write(own, left + y, _DETAIL, "muted", room * share)
    after = points.area.width + 8
    return [*shapes, points, write(added, left + after + y, points.size, "branch", room - after)]


def _map(shape: tuple[int, int], rows: range, columns: range) -> list[Shape]:
    """Where on a large board this card's part is."""
    pitch = _MAP / max(shape)
    whole = Area(_WIDTH - _PADDING - _MAP, _HEADER - _MAP - 3, shape[1] * pitch, shape[0] * pitch)
    x, y = whole.x + columns.start * pitch, whole.y + rows.start * pitch
    part = Area(x, y, len(columns) * pitch, len(rows) * pitch)
    return [Box(whole, 0, "faint"), Box(part, 0, "path")]
