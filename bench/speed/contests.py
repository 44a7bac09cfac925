"""Baekjoon 9202 and Word Search II, beside a textbook trie."""

import sys
from collections.abc import Iterator
from functools import partial

from bench.speed import solver_inputs
from bench.speed.harness import WORDTRACE, Row, Settings, race, run, times_as_fast
from bench.speed.peers import textbook_trie
from wordtrace import find_words

_PEER = "a textbook trie of node objects"
_SECONDS_A_RACE = 1.0
"""Small cases repeat until they fill about this long, so that their medians are steady."""


def rows(settings: Settings) -> Iterator[Row]:
    yield _baekjoon(settings)
    our_total = their_total = 0.0
    for name, board, words in solver_inputs.worst_word_searches(settings):
        ours, theirs = _word_search(board, words)
        yield times_as_fast(f"Word Search II, {name}", _PEER, ours, theirs, at_least=1)
        our_total, their_total = our_total + ours, their_total + theirs
    yield times_as_fast("Word Search II, those worst cases", _PEER, our_total, their_total, 10)
    for name, board, words in solver_inputs.largest_word_searches(settings):
        ours, theirs = _word_search(board, words)
        yield times_as_fast(f"Word Search II, {name}", _PEER, ours, theirs, at_least=1)


def _baekjoon(settings: Settings) -> Row:
    count = 300_000
    file = solver_inputs.write_lines(settings, "boj.in", solver_inputs.baekjoon(settings, count))
    outputs = set()
    ours, theirs = race(
        lambda: outputs.add(
            run([*WORDTRACE, "batch", "--format", "boj", "--engine", "prefix", file])
        ),
        lambda: outputs.add(run([sys.executable, textbook_trie.__file__, file])),
        repeats=settings.size(3, 1),
        warm_up=False,
    )
    assert len(outputs) == 1, "the two programs disagree"
    work = f"Baekjoon 9202, {count:,} words and 30 boards, whole process, no Numba"
    return times_as_fast(work, _PEER, ours, theirs, at_least=4)


def _word_search(board: list[str], words: list[str]) -> list[float]:
    sides = [partial(find, board, words) for find in (find_words, textbook_trie.find_words)]
    answers = []
    once = race(
        lambda: answers.append(sides[0]()),
        lambda: answers.append(sides[1]()),
        repeats=1,
        warm_up=False,
    )
    assert answers[0] == answers[1], "the two programs disagree"
    repeats = min(500, int(_SECONDS_A_RACE / sum(once)))
    return race(*sides, repeats=repeats, warm_up=False) if repeats else once
