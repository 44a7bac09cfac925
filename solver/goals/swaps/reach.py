"""Where each letter of a word could lie, for many words at once.

A set of cells is the bits of an integer. A tile may be used twice here, which makes the answer
quick and never too small: a cell that is left out is certainly of no use.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordtrace.solver.search.layout import Layout

MAX_CELLS = 64
"""A set of cells must fit one of NumPy's integers."""


class Guide(NamedTuple):
    """A word with its own part of `Reach.places` and of `Reach.to_the_end`."""

    word: str
    places: list[int]
    to_the_end: list[list[int]]


def letter_codes(words: Sequence[str]) -> np.ndarray:
    """Words of one length as code points, shaped (letters, words)."""
    return np.array(words).view(np.uint32).reshape(len(words), -1).T


def by_letter(table: dict[str, int], codes: np.ndarray, other: int, dtype: type) -> np.ndarray:
    """The table's number for each of these code points, or `other` where it has none."""
    numbers: np.ndarray = np.full(max(map(ord, table), default=0) + 2, other, dtype)
    numbers[[ord(letter) for letter in table]] = list(table.values())
    return numbers.take(codes, mode="clip")


class Reach:
    """Answers for one board and one number of swaps. Words are given as `letter_codes`."""

    def __init__(self, layout: Layout, swaps: int) -> None:
        height, self._width = layout.shape
        self._swaps = swaps
        self._diagonal = layout.neighbours == 8
        self._bits = np.uint32 if height * self._width <= 32 else np.uint64
        self._has_left = sum(1 << c for c in range(height * self._width) if c % self._width)
        self._holding: dict[str, int] = {}
        self._tiles = self._long_tiles = 0
        for letters, cell in layout.pieces:
            self._tiles |= 1 << cell
            self._long_tiles |= (len(letters) > 1) << cell
            for letter in letters:
                self._holding[letter] = self._holding.get(letter, 0) | 1 << cell

    def fits(self, codes: np.ndarray) -> np.ndarray:
        """Whether each word might be traced."""
        return self._from_the_start(codes)[-1, -1] != 0

    def places(self, codes: np.ndarray) -> np.ndarray:
        """The cells on which each letter of each word might lie, shaped (letters, words)."""
        shared_out = self._from_the_start(codes) & self.to_the_end(codes)[:, ::-1]
        return np.bitwise_or.reduce(shared_out, axis=1)

    def guides(self, words: Sequence[str]) -> list[Guide]:
        """For words of one length."""
        codes = letter_codes(words)
        to_the_end = self.to_the_end(codes).transpose(2, 0, 1)
        return list(map(Guide, words, self.places(codes).T.tolist(), to_the_end.tolist()))

    def to_the_end(self, codes: np.ndarray) -> np.ndarray:
        """At [i, s, word], the cells for letter i from which s more swaps can end the word."""
        after = self._beside(self._from_the_start(codes[:0:-1])[::-1])
        anywhere = np.full((1, *after.shape[1:]), self._tiles, self._bits)
        return np.concatenate([after, anywhere])

    def _from_the_start(self, codes: np.ndarray) -> np.ndarray:
        """At [i, s, word], the cells on which letter i can lie after at most s swaps."""
        length, count = codes.shape
        reached = np.empty((length, self._swaps + 1, count), self._bits)
        free = np.full(reached.shape[1:], self._tiles, self._bits)
        for place, holding in enumerate(by_letter(self._holding, codes, 0, self._bits)):
            reached[place] = free & holding
            reached[place, 1:] |= free[:-1]
            free = self._beside(reached[place])
        return reached

    def _beside(self, cells: np.ndarray) -> np.ndarray:
        """The tiles next to any of these. A tile of several letters is next to itself."""
        sideways = (cells & self._has_left) >> 1 | cells << 1 & self._has_left
        wide = cells | sideways if self._diagonal else cells
        beside = sideways | wide << self._width | wide >> self._width | cells & self._long_tiles
        return beside & self._tiles
