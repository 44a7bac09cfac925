"""Turns a block of typed boards into lines of `SCORE LONGEST COUNT`."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from string import ascii_letters
from typing import TYPE_CHECKING

from wordtrace.batch.input import Block
from wordtrace.solver.board import HOLE
from wordtrace.solver.errors import BadBoard, WordtraceError
from wordtrace.solver.games.rules import Rules
from wordtrace.solver.language.lexicon import Lexicon
from wordtrace.solver.language.wordfile import NOT_UTF8
from wordtrace.solver.search.tally import Tally, tally
from wordtrace.solver.typed import parse_board

if TYPE_CHECKING:
    from wordtrace.solver.search.trie import Trie

MALFORMED = "- - -\n"

_PLAIN_TILES = ascii_letters + HOLE
_TO_PATTERN = str.maketrans(dict.fromkeys(_PLAIN_TILES, "a"))
_NOT_TILES = bytes(set(range(256)) - set(_PLAIN_TILES.encode()))


@dataclass
class Answers:
    """A block's output, what was wrong with its malformed lines, and the tiles on its boards."""

    text: str = ""
    problems: list[str] = field(default_factory=list)
    tiles: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Scorer:
    """Uses the trie where there is one and the board fits it, and otherwise the prefix engine.

    `shape` is the only shape allowed, if the format has one.
    """

    lexicon: Lexicon
    rules: Rules
    shape: tuple[int, int] | None = None
    trie: "Trie | None" = None

    def answer(self, block: Block) -> Answers:
        answers = Answers()
        tallies = self._tally_plain(block.lines, answers)
        answers.text = "".join(
            [
                _line(known) if known else self._answer_line(line, number, answers)
                for known, line, number in zip(tallies, block.lines, block.numbers, strict=True)
            ]
        )
        return answers

    def _answer_line(self, line: str, number: int, answers: Answers) -> str:
        if not line.replace("\ufeff", "").strip():
            return ""
        try:
            return _line(self._tally(line, answers))
        except WordtraceError as error:
            answers.problems.append(f"line {number}: {error}")
            return MALFORMED

    def _tally(self, line: str, answers: Answers) -> Tally:
        if "\ufffd" in line:
            raise BadBoard(NOT_UTF8)
        board = parse_board(line, self.rules.q_is_qu)
        if self.shape not in (None, board.shape):
            raise BadBoard("the board is {}x{}, not {}x{}".format(*board.shape, *self.shape))
        answers.tiles.update(*board.rows)
        return (self.trie and self.trie.tally(board)) or tally(board, self.lexicon, self.rules)

    def _tally_plain(self, lines: list[str], answers: Answers) -> list[Tally | None]:
        """Parsing takes longer than the trie's search, so lines laid out alike are parsed once."""
        tallies: list[Tally | None] = [None] * len(lines)
        if self.trie is None:
            return tallies
        alike = defaultdict(list)
        for at, pattern in enumerate("\n".join(lines).translate(_TO_PATTERN).split("\n")):
            alike[pattern].append(at)
        for pattern, places in alike.items():
            shape = _plain_shape(pattern)
            if shape and self.shape in (None, shape):
                tiles = "".join([lines[at] for at in places]).encode().translate(None, _NOT_TILES)
                answers.tiles.update(tile for tile in ascii_letters if ord(tile) in tiles)
                for at, known in zip(places, self.trie.tally_plain(shape, tiles), strict=True):
                    tallies[at] = known
        return tallies


@lru_cache(maxsize=256)
def _plain_shape(pattern: str) -> tuple[int, int] | None:
    """The shape of any line with this pattern, if each of its letters is one tile."""
    if not pattern.isascii() or "[" in pattern:
        return None
    try:
        height, width = parse_board(pattern).shape
    except WordtraceError:
        return None
    return (height, width) if height * width == pattern.count("a") else None


def _line(known: Tally) -> str:
    score, longest, count = known
    return f"{score} {longest or '-'} {count}\n"
