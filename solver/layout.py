"""A board as the engines walk it: pieces, and which piece may follow which."""

from functools import lru_cache

from solver.board import Board
from solver.letters import spellings

Path = tuple[int, ...]
"""Cells in the order walked, each numbered `row * width + column`."""


@lru_cache(maxsize=64)
def adjacency(height: int, width: int, neighbours: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, the cells next to it: those that share a side, and with 8 also a corner."""
    steps = [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)][:neighbours]
    return tuple(
        tuple(
            (row + down) * width + col + right
            for down, right in steps
            if 0 <= row + down < height and 0 <= col + right < width
        )
        for row in range(height)
        for col in range(width)
    )


class Layout:
    """A piece is (letters, cell). A hole has none and an either/or tile has two.

    `follows[cell]` lists the pieces that may come next. A prefix follows nothing and nothing
    follows a suffix, so the engines need no rule for either.
    """

    def __init__(self, board: Board, neighbours: int) -> None:
        height, width = board.shape
        self.shape = height, width
        self.neighbours = neighbours
        self.pieces: list[tuple[str, int]] = []
        self.first_only: set[int] = set()
        self.last_only: set[int] = set()
        enterable: list[list[tuple[str, int]]] = [[] for _ in range(height * width)]
        for (row, col), tile in board.tiles():
            cell = row * width + col
            pieces = [(letters, cell) for letters in spellings(tile)]
            self.pieces += pieces
            if tile.endswith("-"):
                self.first_only.add(cell)
            else:
                enterable[cell] = pieces
            if tile.startswith("-"):
                self.last_only.add(cell)
        self.follows = [
            [] if cell in self.last_only else [piece for near in cells for piece in enterable[near]]
            for cell, cells in enumerate(adjacency(height, width, neighbours))
        ]
