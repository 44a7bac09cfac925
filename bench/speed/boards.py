"""One typed board: warm, as a whole process, and in each language."""

import random
import sys
from collections.abc import Iterator
from functools import partial

import wordtrace
from bench.speed import solver_inputs
from bench.speed.harness import (
    WORDTRACE,
    Row,
    Settings,
    peak_megabytes,
    race,
    run,
    times_as_fast,
    times_as_long,
)
from bench.speed.peers import bare_script
from wordtrace.solver.language.language import ENGLISH, LANGUAGES, Language
from wordtrace.solver.language.lexicon import EVERYDAY, embedded_lexicon

_BARE = "a bare script: one regex over the whole list, then the prefix-set DFS"


def rows(settings: Settings) -> Iterator[Row]:
    words = embedded_lexicon().words()
    typed = solver_inputs.boards(settings, "dice44", settings.size(100, 20))
    texts = [" ".join(text[at : at + 4] for at in range(0, 16, 4)) for text in typed]
    yield _warm("\n".join(words), texts)

    word_file = solver_inputs.write_lines(settings, "words.txt", words)
    texts = texts[:5]
    ours, theirs = race(
        lambda: [run([*WORDTRACE, "solve", "--board", text]) for text in texts],
        lambda: [run([sys.executable, bare_script.__file__, word_file, text]) for text in texts],
        repeats=settings.size(9, 3),
    )
    yield times_as_long("one typed board, whole process", _BARE, ours / 5, theirs / 5, at_most=1.5)
    yield from _languages(settings)


def _warm(word_list: str, texts: list[str]) -> Row:
    answers = []
    ours, theirs = race(
        lambda: answers.append([{w.word for w in wordtrace.solve_board(t).words} for t in texts]),
        lambda: answers.append(
            [{word for _, word in bare_script.solve(word_list, text.split())} for text in texts]
        ),
        repeats=3,
    )
    assert all(answer == answers[0] for answer in answers), "the two disagree"
    work, count = "a rolled 4x4 board, solved and planned, warm", len(texts)
    return times_as_fast(work, _BARE, ours / count, theirs / count, at_least=None)


def _languages(settings: Settings) -> Iterator[Row]:
    """Each language gets boards of its own letters, at the rates at which its words use them."""
    commands = {
        code: [[*WORDTRACE, "--board", board, "--lang", code] for board in _boards_in(language)]
        for code, language in LANGUAGES.items()
    }
    sides = (partial(lambda lines: list(map(run, lines)), lines) for lines in commands.values())
    times = dict(zip(commands, race(*sides, repeats=settings.size(3, 1)), strict=True))
    slowest = max(times.keys() - {ENGLISH.code}, key=times.__getitem__)
    count = len(commands[slowest])
    work = f"a first typed board in the slowest language, {LANGUAGES[slowest].name}, whole process"
    yield times_as_long(work, "English", times[slowest] / count, times[ENGLISH.code] / count, 1.2)
    peak = max(peak_megabytes(lines[0]) for lines in commands.values())
    yield Row(
        "the same, most memory in any language", "", f"{peak:.0f} MB", "under 200 MB", peak < 200
    )


def _boards_in(language: Language) -> list[str]:
    chance = random.Random(language.code)
    letters = "".join(embedded_lexicon(language).narrowed(least=EVERYDAY).words())
    return ["".join(chance.choices(letters, k=16)) for _ in range(6)]
