"""The engine for many boards: a flat trie, searched under Numba. Import it only when needed."""

from collections.abc import Sequence
from functools import cache, lru_cache
from string import ascii_letters

import numpy as np

from wordtrace.solver.board import MAX_TILE_LETTERS, Board
from wordtrace.solver.games.rules import Rules
from wordtrace.solver.language.lexicon import Lexicon
from wordtrace.solver.search import trie_kernel as kernel
from wordtrace.solver.search.layout import Layout
from wordtrace.solver.search.scoring import paths_differ
from wordtrace.solver.search.tally import Tally
from wordtrace.solver.tiles import parse_tile


class Trie:
    """Tallies boards under one lexicon and one set of rules. Threads may share it.

    It answers None for what its bit masks cannot hold, which is the prefix engine's to do: over
    32 letters in the list, over 64 cells, or a word whose points depend on its path.
    """

    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        self._rules = rules
        words = [word for word in lexicon.words() if len(word) >= rules.min_length]
        letters = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        alphabet = np.flatnonzero(np.bincount(letters))[::-1]
        self._bits = {chr(letter): 1 << code for code, letter in enumerate(alphabet.tolist())}
        self.holds_the_list = 0 < len(alphabet) <= kernel.MAX_LETTERS
        if not self.holds_the_list:
            return
        code_of = np.zeros(alphabet[0] + 1, np.uint8)
        code_of[alphabet] = range(len(alphabet))
        lengths = np.fromiter(map(len, words), np.int64, len(words))
        nodes, ends = kernel.build(code_of[letters], lengths)
        self._nodes = nodes.view(np.uint64)
        self._points = np.zeros(len(nodes), np.uint32)
        self._points[ends] = self._usual_points(words, lengths)
        self._word_at = np.full(len(nodes), "", object)
        self._word_at[ends] = words
        self._ascii = self._spelled(
            [
                rules.language.spellings(parse_tile(key, rules.q_is_qu).tile)[0]
                if key in ascii_letters
                else ""
                for key in map(chr, range(128))
            ]
        )

    def tally(self, board: Board) -> Tally | None:
        rules = self._rules
        if not self.holds_the_list or rules.on(board) != rules or paths_differ(board, rules):
            return None
        layout = Layout(board, rules.neighbours, rules.language)
        if len(layout.pieces) > kernel.MAX_PIECES:
            return None
        pieces = np.arange(len(layout.pieces), dtype=np.uint8)[None]
        spelled = self._spelled([letters for letters, _ in layout.pieces])
        return self._search(pieces, spelled, _links(layout))[0]

    def tally_plain(self, shape: tuple[int, int], tiles: bytes) -> list[Tally | None]:
        """Boards of one shape, end to end, each tile a typed ASCII letter or a hole."""
        size, rules = shape[0] * shape[1], self._rules
        qu_has_a_value = rules.q_is_qu and rules.letter_values is not None
        if not self.holds_the_list or size > kernel.MAX_PIECES or qu_has_a_value:
            return [None] * (len(tiles) // size)
        boards = np.frombuffer(bytearray(tiles), np.uint8).reshape(-1, size)
        return self._search(boards, self._ascii, _plain_links(shape, rules.neighbours))

    def _search(
        self, boards: np.ndarray, spelled: np.ndarray, links: tuple[np.ndarray, np.ndarray]
    ) -> list[Tally | None]:
        scores, longest, counts = kernel.search(self._nodes, self._points, boards, spelled, *links)
        columns = scores.tolist(), self._word_at[longest].tolist(), counts.tolist()
        tallies: list[Tally | None] = list(zip(*columns, strict=True))
        for board in np.flatnonzero(counts == kernel.GAVE_UP):
            tallies[board] = None
        return tallies

    def _spelled(self, pieces: Sequence[str]) -> np.ndarray:
        """Letter bits, a row a piece. One with a letter that no word has is as good as a hole."""
        spelled = np.zeros((len(pieces), MAX_TILE_LETTERS), np.uint64)
        for row, letters in enumerate(pieces):
            if all(letter in self._bits for letter in letters):
                spelled[row, : len(letters)] = [self._bits[letter] for letter in letters]
        return spelled

    def _usual_points(self, words: list[str], lengths: np.ndarray) -> np.ndarray:
        points = cache(self._rules.points)
        if self._rules.letter_values is None:
            return np.array([points(length) for length in range(lengths.max() + 1)])[lengths]
        value = cache(self._rules.usual_value)
        return np.array([points(len(word), sum(map(value, word))) for word in words])


def _links(layout: Layout) -> tuple[np.ndarray, np.ndarray]:
    """For each piece, as bits: the pieces that may follow it, and those that share its cell."""
    on_cell = [0] * len(layout.follows)
    for number, (_, cell) in enumerate(layout.pieces):
        on_cell[cell] |= 1 << number
    cells = [cell for _, cell in layout.pieces]
    follows = [sum({on_cell[near] for _, near in layout.follows[cell]}) for cell in cells]
    return np.array(follows, np.uint64), np.array([on_cell[cell] for cell in cells], np.uint64)


@lru_cache(maxsize=64)
def _plain_links(shape: tuple[int, int], neighbours: int) -> tuple[np.ndarray, np.ndarray]:
    return _links(Layout(Board((("A",) * shape[1],) * shape[0]), neighbours))
