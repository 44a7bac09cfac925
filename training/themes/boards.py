"""Lays the themes of puzzles.txt out as Strands boards."""

import random
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from wordtrace.solver.board import Cell
from wordtrace.solver.grid import around

HEIGHT, WIDTH = 8, 6
_ORDERS = 30
"""How many orders of the answers are tried on one path."""

_TURNS = 1500
"""Enough turns of a path through every cell that nothing of its first shape is left."""


def practice_puzzles(each: int) -> Iterator[dict[str, Any]]:
    """So many puzzles for each theme, as {"rows", "spangram", "words"}. Always the same ones."""
    for line in Path(__file__).with_name("puzzles.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            chance = random.Random(line)
            spangram, *pool = line.split()
            for _ in range(each):
                if words := _filling(pool, HEIGHT * WIDTH - len(spangram), chance):
                    rows = lay_out(spangram, words, chance)
                    yield {"rows": rows, "spangram": spangram, "words": words}


def lay_out(spangram: str, words: list[str], chance: random.Random) -> list[str]:
    """Write the answers end to end along a random path, so that the spangram spans the board."""
    for tries in count():
        if tries % _ORDERS == 0:
            whole = _random_path(chance)
        cells, spans = iter(whole), False
        letters: dict[Cell, str] = {}
        for word in chance.sample([spangram, *words], len(words) + 1):
            path = [next(cells) for _ in word][:: chance.choice((1, -1))]
            letters.update(zip(path, word.upper(), strict=True))
            if word == spangram:
                rows, cols = map(set, zip(*path, strict=True))
                spans = len(rows) == HEIGHT or len(cols) == WIDTH
        if spans:
            break
    return ["".join(letters[row, col] for col in range(WIDTH)) for row in range(HEIGHT)]


def _filling(pool: list[str], letters: int, chance: random.Random) -> list[str]:
    """Some of the words that have so many letters between them, or none if that is too rare."""
    for _ in range(500):
        words = chance.sample(pool, chance.randint(4, min(8, len(pool))))
        if sum(map(len, words)) == letters:
            return words
    return []


def _random_path(chance: random.Random) -> list[Cell]:
    """A snake whose end is joined, again and again, to a neighbour, which breaks it elsewhere."""
    path = [(r, c) for r in range(HEIGHT) for c in range(WIDTH)[:: -1 if r % 2 else 1]]
    for _ in range(_TURNS):
        if chance.random() < 0.5:
            path.reverse()
        near = chance.choice(around(path[-1]))
        if near in path and not _would_cross(path, near):
            after = path.index(near) + 1
            path[after:] = path[after:][::-1]
    return path


def _would_cross(path: list[Cell], near: Cell) -> bool:
    row, col = path[-1]
    is_diagonal = row != near[0] and col != near[1]
    return is_diagonal and abs(path.index((row, near[1])) - path.index((near[0], col))) == 1
