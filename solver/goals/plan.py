"""Words that one swipe nearly covers: a stem, and the endings that carry on from its path."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice

from wordtrace.solver.board import Board
from wordtrace.solver.games.rules import Rules
from wordtrace.solver.goals.goal import Move, Word
from wordtrace.solver.search.layout import Layout
from wordtrace.solver.search.scoring import path_score

_SHORTEST_STEM = 3
_ALWAYS = ("s", "ing", "ings", "y", "ly", "ness")
_AFTER_E = ("d", "r", "rs", "st", "n", "ns")
_AFTER_DOUBLING = ("ed", "er", "ers", "est", "ing", "y")
_LONGEST_ENDING = 4


def endings(move: Move) -> list[str]:
    """What each longer member adds to the stem, best first."""
    size = len(move.stem.word)
    return [word.word[size:] for word in move.members if len(word.word) > size]


def group_words(
    words: Sequence[Word], board: Board, rules: Rules, count: int | None = None
) -> list[Move]:
    """The first `count` families of ranked words, in the order of their best members."""
    return list(islice(_Grouper(words, board, rules).families(), count))


def _endings_of(stem: str) -> list[str]:
    if stem[-1] == "e":
        return [*_ALWAYS, *_AFTER_E]
    doubled = (stem[-1] + ending for ending in _AFTER_DOUBLING)
    return [*_ALWAYS, "es", *("e" + ending for ending in _AFTER_E), *doubled]


class _Grouper:
    def __init__(self, words: Sequence[Word], board: Board, rules: Rules) -> None:
        self._words = words
        self._free = {word.word for word in words}
        self._board = board
        self._spellings = rules.language.spellings
        self._width = board.shape[1]
        self._follows = Layout(board, rules.neighbours).follows
        self._score = path_score(board, rules)

    def families(self) -> Iterator[Move]:
        for best in self._words:
            if best.word in self._free:
                family = self._family_of(best)
                self._free -= {word.word for word in family.members}
                yield family

    def _family_of(self, best: Word) -> Move:
        path = tuple(row * self._width + col for row, col in best.path)
        stem, tiles = self._stem_of(best)
        paths = {stem: path[:tiles]}
        for ending in _endings_of(stem):
            if stem + ending in self._free and (longer := self._extend(path[:tiles], ending)):
                paths[stem + ending] = longer
        paths[best.word] = path
        members = {
            word: Word(word, self._score(word, cells), tuple(divmod(c, self._width) for c in cells))
            for word, cells in paths.items()
        }
        ranked = sorted(members.values(), key=lambda word: (-word.score, word.word))
        return Move(members[stem], tuple(ranked))

    def _stem_of(self, word: Word) -> tuple[str, int]:
        """The word less one ending, and how many tiles that takes: RATERS gives RATE, not RAT."""
        sizes = (len(self._spellings(self._board.rows[row][col])[0]) for row, col in word.path)
        tiles_for = {letters: tiles for tiles, letters in enumerate(accumulate(sizes), 1)}
        text = stem = word.word
        for size in range(len(text) - 1, max(_SHORTEST_STEM, len(text) - _LONGEST_ENDING) - 1, -1):
            shorter = text[:size]
            if (
                size in tiles_for
                and shorter in self._free
                and text[size:] in _endings_of(shorter)
                and (stem == text or stem[size:] in _endings_of(shorter))
            ):
                stem = shorter
        return stem, tiles_for[len(stem)] if stem != text else len(word.path)

    def _extend(self, path: tuple[int, ...], letters: str) -> tuple[int, ...] | None:
        if not letters:
            return path
        for piece, cell in self._follows[path[-1]]:
            fits = letters.startswith(piece) and cell not in path
            if fits and (whole := self._extend((*path, cell), letters[len(piece) :])):
                return whole
        return None
