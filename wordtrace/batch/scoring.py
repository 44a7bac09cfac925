"""Tallies typed boards, by whichever engine is at hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from wordtrace.batch.input import Block
from wordtrace.solver.errors import BadBoard, WordtraceError, WrongCall
from wordtrace.solver.games.rules import Rules
from wordtrace.solver.language.lexicon import Lexicon
from wordtrace.solver.language.wordfile import NOT_UTF8
from wordtrace.solver.search.tally import Tally, tally
from wordtrace.solver.typed import Typed, parse_board

if TYPE_CHECKING:
    from wordtrace.solver.search.trie import Trie

MALFORMED = "- - -\n"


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

    def with_trie(self) -> "Scorer":
        """This scorer with the trie built. Raises `WrongCall` if Numba does not load."""
        try:
            from wordtrace.solver.search.trie import Trie
        except ImportError as error:
            raise WrongCall(
                f"the trie engine needs Numba ({error}); install wordtrace with the extra [fast]"
            ) from error
        return self if self.trie else replace(self, trie=Trie(self.lexicon, self.rules))

    def answer(self, block: Block) -> Answers:
        """The lines of `SCORE LONGEST COUNT` for a block."""
        answers = Answers()
        tallies = self.tally_alike(block.lines, answers.tiles)
        text = "".join(
            [
                _line(known) if known else self._answer_line(line, number, answers)
                for known, line, number in zip(tallies, block.lines, block.numbers, strict=True)
            ]
        )
        answers.text = self.rules.language.spell(text)
        return answers

    def tally(self, typed: Typed, tiles: set[str]) -> Tally:
        """One board's tally. Its tiles are added to `tiles`."""
        board = parse_board(typed, self.rules.q_is_qu)
        if self.shape not in (None, board.shape):
            raise BadBoard("the board is {}x{}, not {}x{}".format(*board.shape, *self.shape))
        tiles.update(*board.rows)
        return (self.trie and self.trie.tally(board)) or tally(board, self.lexicon, self.rules)

    def tally_alike(self, lines: Sequence[str], tiles: set[str]) -> list[Tally | None]:
        """The tallies that the trie can give for many lines at once, and None for the others."""
        tallies: list[Tally | None] = [None] * len(lines)
        if self.trie is None:
            return tallies
        from wordtrace.batch.alike import alike_boards

        for group in alike_boards(list(lines), self.rules.q_is_qu):
            if self.shape in (None, group.shape):
                tiles.update(group.tiles_used())
                found = self.trie.tally_alike(group.shape, group.tiles, group.boards)
                if len(found) == len(lines):
                    return found
                for place, known in zip(group.places, found, strict=True):
                    tallies[place] = known
        return tallies

    def _answer_line(self, line: str, number: int, answers: Answers) -> str:
        if not line.replace("\ufeff", "").strip():
            return ""
        try:
            if "\ufffd" in line:
                raise BadBoard(NOT_UTF8)
            return _line(self.tally(line, answers.tiles))
        except WordtraceError as error:
            answers.problems.append(f"line {number}: {error}")
            return MALFORMED


def _line(known: Tally) -> str:
    score, longest, count = known
    return f"{score} {longest or '-'} {count}\n"
