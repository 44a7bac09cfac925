"""The engine for many boards: a flat trie, searched under Numba. Import it only when needed."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordtrace.solver.board import BONUSES, HOLE, MAX_TILE_LETTERS, Board
from wordtrace.solver.games.rules import Rules
from wordtrace.solver.language.lexicon import Lexicon
from wordtrace.solver.search import trie_kernel as kernel
from wordtrace.solver.search.layout import Layout
from wordtrace.solver.search.scoring import paths_differ
from wordtrace.solver.search.tally import Tally
from wordtrace.solver.search.trie_words import TrieWords
from wordtrace.solver.tiles import TypedTile

_MAX_WORD_BONUS = 1 << 24
"""A board whose word bonuses multiply to more could overflow the kernel's integers."""

_TILES_REMEMBERED = 4096


class _Pieces(NamedTuple):
    """A row for each kind of piece.

    `spelled` holds its letter bits, ended by a zero, and `worth` its value after any letter bonus
    and its word bonus. With an `unusual` one, a word's points depend on its path. One that is not
    `held` has a letter that the trie lacks.
    """

    spelled: np.ndarray
    worth: np.ndarray
    unusual: np.ndarray
    held: np.ndarray


class Trie:
    """Tallies boards under one lexicon and one set of rules. Threads may share it.

    It answers None for what its bit masks cannot hold, which is the prefix engine's to do: over
    64 tiles, a letter beyond a list's 32 commonest, or a board that is very repetitive.
    """

    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        self._rules = rules
        self._words = TrieWords(lexicon, rules)
        self._terms = self._words.terms(rules.with_values())
        self._piece = lru_cache(_TILES_REMEMBERED)(self._describe)

    def tally(self, board: Board) -> Tally | None:
        layout = Layout(board, self._rules.neighbours, self._rules.language)
        if not 0 < len(layout.pieces) <= kernel.MAX_PIECES:
            return None
        kinds = []
        for letters, cell in layout.pieces:
            row, col = divmod(cell, board.shape[1])
            value = board.values[row][col] if board.values else 0
            tile = TypedTile(board.rows[row][col], value, board.bonus.get((row, col)))
            kinds.append(self._piece(tile, letters))
        return self._search(np.arange(len(kinds))[None], kinds, _links(layout))[0]

    def tally_alike(
        self, shape: tuple[int, int], tiles: Sequence[TypedTile], boards: np.ndarray
    ) -> list[Tally | None]:
        """Boards of one shape, each a row of indices into `tiles`, which are letters or holes."""
        if boards.shape[1] > kernel.MAX_PIECES:
            return [None] * len(boards)
        kinds = [self._piece(tile, self._rules.language.spellings(tile.tile)[0]) for tile in tiles]
        return self._search(boards, kinds, _plain_links(shape, self._rules.neighbours))

    def _describe(self, typed: TypedTile, letters: str) -> tuple[object, ...]:
        """A row of `_Pieces`. A piece with a letter that no word has is as good as a hole."""
        rules, bits = self._rules, self._words.bits
        held = len(letters) <= MAX_TILE_LETTERS and self._words.left_out.isdisjoint(letters)
        spelled = [0] * MAX_TILE_LETTERS
        if held and typed.tile != HOLE and bits.keys() >= set(letters):
            spelled[: len(letters)] = map(bits.__getitem__, letters)
        bonus = {(0, 0): typed.bonus} if typed.bonus in BONUSES else {}
        alone = Board(((typed.tile,),), ((typed.value,),) if typed.value else None, bonus)
        letter_bonus, word_bonus = BONUSES.get(typed.bonus or "", (1, 1))
        value = typed.value or rules.with_values().usual_value(typed.tile)
        unusual = rules.on(alone) != rules or paths_differ(alone, rules)
        return spelled, (value * letter_bonus, word_bonus), unusual, held

    def _search(
        self,
        boards: np.ndarray,
        kinds: Sequence[tuple[object, ...]],
        links: tuple[np.ndarray, np.ndarray],
    ) -> list[Tally | None]:
        types = np.uint64, np.uint64, bool, bool
        pieces = _Pieces(*map(np.array, zip(*kinds, strict=True), types))
        words, boards = self._words, boards.astype(np.uint32)
        held, by_path = pieces.held[boards].all(axis=1), pieces.unusual[boards].any(axis=1)
        held[by_path] &= (
            pieces.worth[boards[by_path], 1].prod(axis=1, dtype=float) < _MAX_WORD_BONUS
        )
        results = np.zeros((3, len(boards)), np.int64)
        results[2] = kernel.GAVE_UP
        for chosen, worth in ((held & ~by_path, None), (held & by_path, pieces.worth)):
            if chosen.any():
                results[:, chosen] = kernel.search(
                    *(words.nodes, words.points, boards[chosen], pieces.spelled, *links),
                    *(worth, words.lengths, self._terms),
                )
        scores, longest, counts = results
        columns = scores.tolist(), words.at(longest), counts.tolist()
        tallies: list[Tally | None] = list(zip(*columns, strict=True))
        for board in np.flatnonzero(counts == kernel.GAVE_UP):
            tallies[board] = None
        return tallies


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
