"""What a user may choose about solving, checked once for every interface."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from wordtrace.corrections import Fix
from wordtrace.solver.errors import WrongCall
from wordtrace.solver.games.catalogue import GAMES, GENERIC, game_named
from wordtrace.solver.games.game import Game
from wordtrace.solver.games.rules import Rules
from wordtrace.solver.language.language import ENGLISH, Language, language_named
from wordtrace.solver.language.vocabulary import Vocabulary

READERS = ("auto", "builtin", "tesseract")
DEFAULT_TOP = 12
MOST_SWAPS = 3

_GOAL_OPTIONS = ("count", "swaps")


@dataclass(frozen=True)
class Options:
    """The options of docs/reference.md. Where one is None, the picture or the game decides.

    `fallback_lang` is for a board that does not tell its language. `rejected` gives the words
    that a game has refused, from its name and a language's code.
    """

    game: str | None = None
    lang: str | None = None
    fallback_lang: str = ENGLISH.code
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    min_length: int | None = None
    neighbours: int | None = None
    ocr: str = "auto"
    fixes: tuple[Fix, ...] = ()
    top: int = DEFAULT_TOP
    count: int | None = None
    swaps: int = 0
    played: tuple[str, ...] | None = None
    rejected: Callable[[str, str], Collection[str]] | None = None

    def __post_init__(self) -> None:
        self.rules(self.chosen_game(), self.likely_language())
        if self.ocr not in READERS:
            raise WrongCall(f"{self.ocr!r} is not a reader; choose from {', '.join(READERS)}")
        if self.top < 1:
            raise WrongCall(f"the number of words to show must be at least 1, not {self.top}")
        if self.count is not None and self.count < 1:
            raise WrongCall(f"the number of answers must be at least 1, not {self.count}")
        if self.swaps not in range(MOST_SWAPS + 1):
            raise WrongCall(f"the number of swaps must be 0 to {MOST_SWAPS}, not {self.swaps}")
        if self.game:
            self.check_all_apply(self.chosen_game())

    def unused_by(self, game: Game) -> list[str]:
        """The names of the options that are set, but mean nothing in this game."""
        return [
            name for name in _GOAL_OPTIONS if getattr(self, name) and name not in game.goal.takes
        ]

    def check_all_apply(self, game: Game) -> None:
        """Raise `WrongCall` if an option is set that means nothing in this game."""
        for name in self.unused_by(game):
            takers = " or ".join(other.name for other in GAMES.values() if name in other.goal.takes)
            raise WrongCall(f"--{name} needs --game {takers}, not {game.name}")

    def chosen_game(self, recognised: Game = GENERIC) -> Game:
        """The game that the user named, or else the recognised one."""
        return game_named(self.game) if self.game else recognised

    def likely_language(self) -> Language:
        """The language that the user named, or else the fallback."""
        return language_named(self.lang or self.fallback_lang)

    def settled_language(self, likely: Language) -> Language:
        """The language that the user named, or else that of their own list, or else `likely`."""
        if self.lang:
            return language_named(self.lang)
        return self.vocabulary.words.language(likely) if self.vocabulary.words else likely

    def rules(self, game: Game, language: Language) -> Rules:
        """A game's rules in a language, with the user's overrides."""
        return game.rules_in(language).overridden(self.min_length, self.neighbours)
