"""Finds one word at a time, for boards so repetitive that walking every path would never end."""

from collections.abc import Iterable

from wordtrace.solver.errors import TooLarge
from wordtrace.solver.search.layout import Path

MAX_STEPS = 750_000
"""The bound on search work, beyond an allowance that grows with the word list."""

_STEPS_PER_LETTER = 8
_MOST_REMEMBERED = 100_000


def too_much_work() -> TooLarge:
    return TooLarge(
        f"the board spells the same words in too many ways; the limit is {MAX_STEPS:,} steps"
    )


class Tracer:
    """Sets of cells are bits of an integer, so a whole set takes a step in a few shifts."""

    def __init__(
        self,
        pieces: Iterable[tuple[str, int]],
        shape: tuple[int, int],
        neighbours: int,
        first_only: Iterable[int] = (),
        last_only: Iterable[int] = (),
    ) -> None:
        height, self._width = shape
        self._diagonal = neighbours == 8
        self._board = (1 << height * self._width) - 1
        left_edge = self._board // ((1 << self._width) - 1)
        self._has_left = self._board ^ left_edge
        self._enterable = self._leavable = self._board
        for cell in first_only:
            self._enterable ^= 1 << cell
        for cell in last_only:
            self._leavable ^= 1 << cell
        self._cells: dict[str, int] = {}
        for letters, cell in pieces:
            self._cells[letters] = self._cells.get(letters, 0) | 1 << cell
        self._sizes = sorted(set(map(len, self._cells)))
        self._supply: dict[str, int] = {}
        for letters, cells in self._cells.items():
            for letter in letters:
                self._supply[letter] = self._supply.get(letter, 0) + cells.bit_count()
        self._steps = MAX_STEPS
        self._known_beside: dict[int, int] = {}

    def trace_all(self, words: Iterable[str]) -> dict[str, Path]:
        """Each word that is on the board, with one path."""
        found = {}
        scarcest = min(self._supply.values(), default=0)
        for word in filter(set(self._supply).issuperset, words):
            for letter in set(word) if len(word) > scarcest else ():
                if word.count(letter) > self._supply[letter]:
                    break
            else:
                if (moves := self._moves(word)) and (path := self._walk(moves)):
                    found[word] = path
        return found

    def _beside(self, cells: int) -> int:
        """The cells next to any of these. Words that end alike ask the same, so it is kept."""
        sideways = (cells & self._has_left) >> 1 | (cells << 1) & self._has_left
        wide = cells | sideways if self._diagonal else cells
        beside = (sideways | wide << self._width | wide >> self._width) & self._board
        if len(self._known_beside) < _MOST_REMEMBERED:
            self._known_beside[cells] = beside
        return beside

    def _moves(self, word: str) -> list[list[tuple[int, int]]] | None:
        """For each place in the word, (next place, cells) that lead to its end if reuse is allowed.

        Working back from the end rules out most words, and most wrong turns in the others.
        """
        length, sizes, holding, known = len(word), self._sizes, self._cells, self._known_beside
        moves = []
        may_end = [0] * length + [self._board]
        reach = length
        for place in range(length - 1, -1, -1):
            options, starts = [], 0
            for size in sizes:
                end = place + size
                if end <= length and (cells := holding.get(word[place:end], 0) & may_end[end]):
                    options.append((end, cells))
                    starts |= cells
            if starts:
                reach = place
                starts &= self._enterable
                may_end[place] = (known.get(starts) or self._beside(starts)) & self._leavable
            elif reach - place >= sizes[-1]:
                return None
            moves.append(options)
        return moves[::-1]

    def _walk(self, moves: list[list[tuple[int, int]]]) -> Path | None:
        known, length = self._known_beside, len(moves)
        steps = self._steps + _STEPS_PER_LETTER * length
        stack: list[tuple[int, int, int, Path]] = [(*move, 0, ()) for move in moves[0]]
        found = None
        while stack:
            steps -= 1
            if steps < 0:
                raise too_much_work()
            place, cells, used, path = stack.pop()
            bit = cells & -cells
            if cells != bit:
                stack.append((place, cells ^ bit, used, path))
            path += (bit.bit_length() - 1,)
            if place == length:
                found = path
                break
            used |= bit
            free = (known.get(bit) or self._beside(bit)) & self._enterable & ~used
            for end, cells in moves[place]:
                if cells := cells & free:
                    stack.append((end, cells, used, path))
        self._steps = steps
        return found
