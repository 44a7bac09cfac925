"""What a user may choose about solving, checked once for every interface."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from wordtrace.solver.board import Cell
from wordtrace.solver.errors import BadBoard, WrongCall
from wordtrace.solver.games.catalogue import GENERIC, game_named
from wordtrace.solver.games.game import Game
from wordtrace.solver.games.rules import Rules
from wordtrace.solver.language.language import ENGLISH, Language
from wordtrace.solver.language.vocabulary import Vocabulary
from wordtrace.solver.tiles import parse_tile

READERS = ("auto", "builtin", "tesseract")
DEFAULT_TOP = 12


class Fix(NamedTuple):
    """A cell, counted from 0, and the tile typed for it: `E`, `E:TW`."""

    cell: Cell
    tile: str


def parse_fix(text: str) -> Fix:
    """Read `ROW,COL=TILE`, which counts from 1."""
    match = re.fullmatch(r"\s*([1-9][0-9]?)\s*,\s*([1-9][0-9]?)\s*=(.+)", text)
    if not match:
        raise WrongCall(f"{text[:40]!r} is not a fix; write ROW,COL=TILE from 1, such as 2,3=E")
    try:
        parse_tile(match[3])
    except BadBoard as error:
        raise WrongCall(f"in the fix for {match[1]},{match[2]}, {error}") from None
    return Fix((int(match[1]) - 1, int(match[2]) - 1), match[3])


@dataclass(frozen=True)
class Options:
    """`game` None means the recognised game; `min_length` and `neighbours` None, that game's."""

    game: str | None = None
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    min_length: int | None = None
    neighbours: int | None = None
    ocr: str = "auto"
    fixes: tuple[Fix, ...] = ()
    top: int = DEFAULT_TOP

    def __post_init__(self) -> None:
        self.rules(self.chosen_game())
        if self.ocr not in READERS:
            raise WrongCall(f"{self.ocr!r} is not a reader; choose from {', '.join(READERS)}")
        if self.top < 1:
            raise WrongCall(f"the number of words to show must be at least 1, not {self.top}")

    def chosen_game(self, recognised: Game = GENERIC) -> Game:
        """The game that the user named, or else the recognised one."""
        return game_named(self.game) if self.game else recognised

    def rules(self, game: Game, language: Language = ENGLISH) -> Rules:
        """A game's rules in a language, with the user's overrides."""
        return game.rules_in(language).overridden(self.min_length, self.neighbours)
