"""What every goal is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from wordtrace.solver.board import Board, Cell
from wordtrace.solver.games.rules import Rules
from wordtrace.solver.language.lexicon import Lexicon


@dataclass(frozen=True)
class Puzzle:
    """`count` is how many answers cover the board, if known. `swaps` tiles may be changed."""

    board: Board
    lexicon: Lexicon
    rules: Rules
    count: int | None = None
    swaps: int = 0


class Word(NamedTuple):
    """A word in lower case, with its points and the path that earns them.

    `familiarity` is on the lexicon's scale. `swaps` gives each tile that must be changed, with
    its new letter. `spangram` and `certain` describe one answer of a cover; elsewhere `certain`
    is None.
    """

    word: str
    score: int
    path: tuple[Cell, ...]
    familiarity: int = 0
    swaps: tuple[tuple[Cell, str], ...] = ()
    spangram: bool = False
    certain: bool | None = None


@dataclass(frozen=True)
class Move:
    """Words that are played together, best first. The others branch from the path of `stem`."""

    stem: Word
    members: tuple[Word, ...]

    @property
    def best(self) -> Word:
        return self.members[0]


@dataclass(frozen=True)
class Rival:
    """Other `words` that cover the same tiles as the answers `instead_of`, nearly as well."""

    instead_of: tuple[str, ...]
    words: tuple[Word, ...]


@dataclass(frozen=True)
class Answer:
    """`words` are best first, and `plan` is the moves in the order to play them.

    `notes` are sentences about the answer for the player. They cast no doubt on the reading.
    """

    words: tuple[Word, ...]
    plan: tuple[Move, ...]
    notes: tuple[str, ...] = ()
    rivals: tuple[Rival, ...] = ()


@dataclass(frozen=True)
class Goal:
    """How a game is answered.

    `scored` is whether points mean anything to the player. With `covers`, the moves share no
    tile and are shown on the board all at once. `takes` names the options that only it uses.
    A `timed` game is a race against the clock.
    """

    answer: Callable[[Puzzle], Answer]
    scored: bool = True
    covers: bool = False
    timed: bool = False
    takes: frozenset[str] = frozenset()
