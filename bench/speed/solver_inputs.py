"""Seeded boards, word lists and contest inputs for the solver's rows."""

import json
import random
from itertools import cycle, islice, product
from pathlib import Path
from string import ascii_lowercase

from bench.speed.harness import Settings
from wordtrace.solver.language.lexicon import embedded_lexicon

BOARD_KINDS = {"dice44": "rolled 4x4", "dense44": "dense 4x4", "dice55": "rolled 5x5"}

_DICE = {
    "dice44": "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy "
    "distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz",
    "dice55": "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccnstw ceiilt "
    "ceilpt ceipst ddlnor dhhlor dhhnot dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw "
    "ooottu",
}
_BEST_BOARD = "perslatgsineters"
"""The highest-scoring 4x4 board; dense boards are this one with two letters changed."""

WordSearch = tuple[str, list[str], list[str]]
"""(name, board, words)."""


def boards(settings: Settings, kind: str, count: int) -> list[str]:
    """Boards of one kind, each a line of letters. The published ones repeat to make the count."""
    if settings.cases:
        lines = (settings.cases / f"boards-{kind}.txt").read_text("utf-8").split()
    else:
        chance = random.Random(kind)
        lines = [_board(kind, chance) for _ in range(min(count, 20_000))]
    return list(islice(cycle(lines), count))


def _board(kind: str, chance: random.Random) -> str:
    if kind in _DICE:
        dice = _DICE[kind].split()
        return "".join(chance.choice(die) for die in chance.sample(dice, len(dice)))
    letters = list(_BEST_BOARD)
    for place in chance.sample(range(len(letters)), 2):
        letters[place] = chance.choice(ascii_lowercase)
    return "".join(letters)


def write_lines(settings: Settings, name: str, lines: list[str]) -> Path:
    path = settings.scratch / name
    path.write_text("\n".join(lines) + "\n", "utf-8")
    return path


def english_file(settings: Settings) -> Path:
    """ENABLE2K if the cases are at hand, and otherwise the embedded list."""
    if settings.cases:
        return settings.cases / "enable2k.txt"
    return write_lines(settings, "english.txt", embedded_lexicon().words())


def many_words(count: int, longest: int) -> list[str]:
    """Distinct words in no order: English ones, then the head of one joined to another's tail."""
    chance = random.Random(count)
    english = [word for word in embedded_lexicon().words() if len(word) <= longest]
    words = dict.fromkeys(chance.sample(english, min(count // 3, len(english))))
    while len(words) < count:
        head, tail = chance.choices(english, k=2)
        words[head[: longest // 2] + tail[-(longest // 2) :]] = None
    return chance.sample(list(words), count)


def baekjoon(settings: Settings, word_count: int) -> list[str]:
    """The lines of an input with this many words of up to 8 letters, and 30 boards."""
    lines = [str(word_count), *many_words(word_count, longest=8), "", "30"]
    for board in boards(settings, "dice44", 30):
        lines += [*(board[start : start + 4] for start in range(0, 16, 4)), ""]
    return [line.upper() for line in lines[:-1]]


def worst_word_searches(settings: Settings) -> list[WordSearch]:
    """LeetCode 212's boards of one letter: the published ones if at hand, and two of our own."""
    pairs = ["".join(pair) for pair in product(ascii_lowercase, repeat=2)]
    rimmed = [ascii_lowercase[1:13], *(letter + "a" * 11 for letter in ascii_lowercase[13:24])]
    searches = [
        ("rare endings", rimmed, ["a" * 8 + pair for pair in pairs]),
        ("rare middles", rimmed, ["aaaa" + pair + "aaaa" for pair in pairs]),
    ]
    if not settings.cases:
        return searches
    lines = (settings.cases / "word-search-2.jsonl").read_text("utf-8").splitlines()
    published = [(case["name"], case["board"], case["words"]) for case in map(json.loads, lines)]
    return [case for case in published if not case[0].startswith("example")] + searches


def largest_word_searches(settings: Settings) -> list[WordSearch]:
    """Random 12x12 boards with as many words as LeetCode 212 allows."""
    chance, count = random.Random(212), settings.size(30_000, 3000)

    def noise(letters: str, length: int, count: int) -> list[str]:
        return ["".join(chance.choices(letters, k=length)) for _ in range(count)]

    return [
        (f"{count:,} words over A to C", noise("abc", 12, 12), noise("abc", 10, count)),
        (f"{count:,} words over A to Z", noise(ascii_lowercase, 12, 12), many_words(count, 10)),
    ]
