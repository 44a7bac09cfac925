"""One board at a time: what the index saves, and a typed board's whole process."""

import sys
from collections.abc import Iterable, Iterator

from bench.speed import solver_inputs
from bench.speed.harness import WORDTRACE, Row, Settings, race, run, times_as_fast, times_as_long
from bench.speed.peers import bare_script
from wordtrace.solver.games.catalogue import GENERIC
from wordtrace.solver.goals.best_words import ranked_words
from wordtrace.solver.goals.goal import Puzzle
from wordtrace.solver.language.lexicon import Lexicon, embedded_lexicon
from wordtrace.solver.typed import parse_board


class _Unindexed(Lexicon):
    """The whole list as one section, which every board reads."""

    def __init__(self, words: list[str]) -> None:
        super().__init__({"": "".join(f" {word}0" for word in words)})

    def candidates(self, letters: str, openings: Iterable[str], min_length: int) -> set[str]:
        return super().candidates(letters, [""], min_length)


def rows(settings: Settings) -> Iterator[Row]:
    words = embedded_lexicon().words()
    typed = solver_inputs.boards(settings, "dice44", settings.size(100, 20))
    texts = [" ".join(text[at : at + 4] for at in range(0, 16, 4)) for text in typed]
    yield from _index(words, texts)

    word_file = solver_inputs.write_lines(settings, "words.txt", words)
    texts = texts[:5]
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


def _index(words: list[str], texts: list[str]) -> Iterator[Row]:
    boards = [parse_board(text) for text in texts]
    word_list, unindexed = "\n".join(words), _Unindexed(words)

    def solve_all(lexicon: Lexicon) -> list[list[str]]:
        return [
            [found.word for found in ranked_words(Puzzle(board, lexicon, GENERIC.rules))]
            for board in boards
        ]

    def solve_all_plainly() -> list[list[str]]:
        return [[word for _, word in bare_script.solve(word_list, text.split())] for text in texts]

    answers = []
    ours, plain, tuned = race(
        lambda: answers.append(solve_all(embedded_lexicon())),
        lambda: answers.append(solve_all_plainly()),
        lambda: answers.append(solve_all(unindexed)),
        repeats=3,
        warm_up=False,
    )
    assert all(answer == answers[0] for answer in answers), "the three disagree"
    work, count = "a rolled 4x4 board, warm", len(boards)
    beside = "the same method without the index, as the bare script does it"
    yield times_as_fast(work, beside, ours / count, plain / count, at_least=10)
    beside = "wordtrace's own faster regex and search, without the index"
    yield times_as_fast(work, beside, ours / count, tuned / count, at_least=None)
