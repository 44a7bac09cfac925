"""One board at a time: what the index saves, and a typed board's whole process."""

import sys
from collections.abc import Iterable, Iterator
from functools import partial

from bench.speed import solver_inputs
from bench.speed.harness import WORDTRACE, Row, Settings, race, run, times_as_fast, times_as_long
from bench.speed.peers import bare_script
from solver.board import Board
from solver.games import GAMES
from solver.lexicon import Lexicon, embedded_lexicon
from solver.solve import Word, solve
from solver.typed import parse_board


class _Unindexed(Lexicon):
    """The whole list as one section, which every board reads."""

    def __init__(self, words: list[str]) -> None:
        super().__init__({"": "".join(f" {word}0" for word in words)})

    def candidates(self, letters: str, openings: Iterable[str], min_length: int) -> set[str]:
        return super().candidates(letters, [""], min_length)


def rows(settings: Settings) -> Iterator[Row]:
    words = embedded_lexicon().words()
    typed = solver_inputs.boards(settings, "dice44", settings.size(100, 20))
    yield _index(words, [parse_board(text, q_is_qu=True) for text in typed])

    word_file = solver_inputs.write_lines(settings, "words.txt", words)
    texts = [" ".join(text[at : at + 4] for at in range(0, 16, 4)) for text in typed[:5]]
    ours, theirs = race(
        lambda: [run([*WORDTRACE, "solve", "--board", text]) for text in texts],
        lambda: [run([sys.executable, bare_script.__file__, word_file, text]) for text in texts],
        repeats=settings.size(9, 3),
    )
    yield times_as_long(
        "one typed board, whole process",
        "a bare script: one regex over the whole list, then the prefix-set DFS",
        ours / len(texts),
        theirs / len(texts),
        at_most=1,
    )


def _index(words: list[str], boards: list[Board]) -> Row:
    def solve_all(lexicon: Lexicon) -> list[tuple[Word, ...]]:
        return [solve(board, lexicon, GAMES["boggle"]) for board in boards]

    sides = [partial(solve_all, lexicon) for lexicon in (embedded_lexicon(), _Unindexed(words))]
    assert sides[0]() == sides[1](), "the index changed an answer"
    ours, theirs = (taken / len(boards) for taken in race(*sides, repeats=3, warm_up=False))
    return times_as_fast(
        "a rolled 4x4 board, warm", "the same method without the index", ours, theirs, at_least=10
    )
