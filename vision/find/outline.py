"""Which of the cells that were looked at make up the board."""

import numpy as np

from wordtrace.solver.board import Cell
from wordtrace.solver.grid import around
from wordtrace.vision.find.growth import FEWEST_BLOBS
from wordtrace.vision.glimpse import Glimpse, Glimpses, present

ON_THE_LATTICE = 0.38
"""Letter heights of drift, and log of size, within which a letter may be one of the board's."""
LIKE_TONE = 22
"""Grey levels within which two tiles have one colour."""
LIKELY, CLEAR = 0.6, 0.9
"""The likeness asked of a tile on the edge: less if it has the others' colour."""


def board_cells(seen: Glimpses) -> set[Cell]:
    """The largest connected group of tiles, less the strangers along its edges."""
    tiles = present(seen)
    board = _largest_group(set(tiles))
    while len(board) >= FEWEST_BLOBS:
        doubted = [
            _strangers(line, {cell: tiles[cell] for cell in board}, length)
            for line, length in edges(board)
        ]
        if not any(doubted):
            break
        board = _largest_group(board - max(doubted, key=len))
    return board


def edges(board: set[Cell]) -> list[tuple[set[Cell], int]]:
    """The tiles in each of the four outermost lines, and how many the line could hold."""
    return [
        ({cell for cell in board if cell[axis] == edge}, len({cell[1 - axis] for cell in board}))
        for axis in (0, 1)
        for edge in (min(cell[axis] for cell in board), max(cell[axis] for cell in board))
    ]


def resembles(look: Glimpse, tiles: Glimpses) -> bool:
    """Whether something has the place, size and colour of one of `tiles`."""
    return (
        _fits(look) and sum(abs(tile.tone - look.tone) < LIKE_TONE for tile in tiles.values()) >= 2
    )


def _likeness(look: Glimpse, tiles: Glimpses) -> float:
    """The probability that something is one legible letter, or long where most `tiles` are."""
    if 2 * sum(tile.is_long for tile in tiles.values()) > len(tiles):
        return look.presence
    return look.legibility


def _fits(look: Glimpse) -> bool:
    return max(look.drift, abs(np.log(look.size))) < ON_THE_LATTICE


def _strangers(line: set[Cell], board: Glimpses, length: int) -> set[Cell]:
    """A line goes if half of its tiles are unsound or, where it is thinly filled, if any is."""
    rest = {cell: look for cell, look in board.items() if cell not in line}
    odds = {cell: _likeness(board[cell], rest) for cell in line if _fits(board[cell])}
    alike = {cell for cell in odds if resembles(board[cell], rest)}
    if len(line) == 1 and len(rest) == np.prod(np.ptp(list(rest), axis=0) + 1):
        return line  # beside a full rectangle, it is a button or the word being swiped
    if 2 * len(line) <= length:
        return (
            set()
            if all(cell in alike and board[cell].legibility > CLEAR for cell in line)
            else line
        )
    sound = [cell for cell in odds if odds[cell] > (LIKELY if cell in alike else CLEAR)]
    return set() if 2 * len(sound) >= len(line) else line


def _largest_group(cells: set[Cell]) -> set[Cell]:
    largest: list[Cell] = []
    left = set(cells)
    while len(left) > len(largest):
        group = [min(left)]
        left.remove(group[0])
        for cell in group:
            touching = left.intersection(around(cell))
            left -= touching
            group += touching
        largest = max(largest, group, key=len)
    return set(largest)
