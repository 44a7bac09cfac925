"""Tiles that we draw ourselves, and the marks that go on any tile. Lengths are in pitches."""

from wordtrace.picture.metrics import CENTRE, RIGHT, write
from wordtrace.picture.places import Places, is_large
from wordtrace.picture.shapes import Area, Box, Disc, Line, Shape
from wordtrace.solver.board import HOLE, Board, Cell

UNSURE, CORRECTED = "?", "✓"

_FACE = 0.92
_CORNER = 0.16
_LETTER = 0.48
_LARGE_LETTER = 0.66
_MARK = 0.14
_SMALLEST_MARK = 15  # pixels of radius: a digit that a phone still shows
_LARGEST_MARK = 0.26


def bare_board(board: Board, places: Places) -> list[Shape]:
    """Tiles with their values. On a large board there is room only for the letters."""
    if is_large(board.shape):
        return plain_tiles(board, places, letter=_LARGE_LETTER)
    return plain_tiles(board, places) + values(board, places)


def plain_tiles(
    board: Board, places: Places, colour: str = "letter", letter: float = _LETTER
) -> list[Shape]:
    """A face and its letters for each placed cell that is not a hole."""
    shapes: list[Shape] = []
    pitch = places.pitch
    for (row, col), centre in places.centres.items():
        if (tile := board.rows[row][col]) != HOLE:
            face = Area.around(centre, _FACE * pitch, _FACE * pitch)
            shapes.append(Box(face, _CORNER * pitch, "tile"))
            shapes.append(write(tile, centre, letter * pitch, colour, 0.74 * pitch, CENTRE))
    return shapes


def values(board: Board, places: Places) -> list[Shape]:
    """Each tile's value, in its top right corner."""
    pitch, printed = places.pitch, board.values
    corner = pitch * (0.41 - 0.35j)
    return [
        write(str(printed[row][col]), centre + corner, 0.15 * pitch, "faint", 0.2 * pitch, RIGHT)
        for (row, col), centre in places.centres.items()
        if printed and printed[row][col]
    ]


def bonuses(board: Board, places: Places, size: float = 0.15) -> list[Shape]:
    """A badge on the top left corner of each placed tile that has a bonus."""
    shapes: list[Shape] = []
    for cell, bonus in board.bonus.items():
        if cell in places.centres:
            shapes += _badge(bonus, places.centres[cell], places.pitch, size * places.pitch)
    return shapes


def _badge(bonus: str, centre: complex, pitch: float, size: float) -> list[Shape]:
    corner = centre - pitch * (0.48 + 0.48j)
    area = Area(corner.real, corner.imag, 2 * size, 1.15 * size)
    label = write(bonus, area.centre, size, "white", 1.8 * size, CENTRE)
    return [Box(area, 0.4 * size, bonus), label]


def replaced_tile(board: Board, places: Places, cell: Cell) -> list[Shape]:
    """A corrected tile, drawn over the one in the user's picture."""
    alone = Places({cell: places.centres[cell]}, places.pitch)
    blank = Area.around(places.centres[cell], _FACE * places.pitch, _FACE * places.pitch)
    hole = [Box(blank, _CORNER * places.pitch, "sheet")]
    return (plain_tiles(board, alone) or hole) + values(board, alone) + bonuses(board, alone)


def outline(places: Places, cell: Cell, colour: str) -> list[Shape]:
    """A frame round a tile, which shows on any background."""
    reach, bevel = 0.46 * places.pitch, 0.08 * places.pitch
    side = (complex(reach, bevel - reach), complex(reach, reach - bevel))
    points = [places.centres[cell] + end * turn for turn in (1, 1j, -1, -1j, 1) for end in side]
    width = max(3, 0.03 * places.pitch)
    return [Line(points, width + 3, "casing"), Line(points, width, colour)]


def mark_radius(places: Places) -> float:
    """In pixels. On small tiles a mark takes more of the tile, so that it can still be read."""
    return max(_MARK * places.pitch, min(_SMALLEST_MARK, _LARGEST_MARK * places.pitch))


def mark(label: str, centre: complex, radius: float, colour: str) -> list[Shape]:
    """A disc with a number or a sign on it, rimmed to show on any background."""
    return [
        Disc(centre, 1.14 * radius, "casing"),
        Disc(centre, radius, colour),
        write(label, centre, 1.4 * radius, "ink", 1.55 * radius, CENTRE),
    ]
