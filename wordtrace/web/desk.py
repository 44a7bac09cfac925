"""What the page asks of Python, whether that runs in the server or in the browser.

Nothing here touches a file, a socket or a thread, but several threads may call it at once. A
`query` is a query string that holds every choice, and not only what has changed.
"""

import itertools
import os
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol

from wordtrace.options import MOST_SWAPS, Options
from wordtrace.pipeline import solve_picture, solve_scene, solve_typed
from wordtrace.solution import Solution
from wordtrace.solver.board import BONUSES
from wordtrace.solver.errors import WordtraceError
from wordtrace.solver.games.catalogue import GAMES
from wordtrace.solver.language.language import LANGUAGES
from wordtrace.web.query import age_in, choices_in, with_query
from wordtrace.web.shown import Shown, Timing

if TYPE_CHECKING:
    from wordtrace.vision.picture import Picture

KEPT = 4
"""Pages show one board; the others serve a request that was made just before it came."""


class Gone(WordtraceError):
    """A board is no longer in memory."""

    kind = "gone"


class RejectedStore(Protocol):
    """Where the words that each game has refused are remembered."""

    def words(self, game: str, lang: str, /) -> Collection[str]: ...
    def add(self, game: str, lang: str, words: Iterable[str], /) -> object: ...
    def remove(self, game: str, lang: str, words: Iterable[str], /) -> object: ...


class Desk:
    """Solves boards with `defaults` as a query changes them, and keeps the newest few."""

    def __init__(self, defaults: Options, rejected: RejectedStore, kept: int = KEPT) -> None:
        self._learns = defaults.vocabulary.words is None
        self._defaults = replace(defaults, rejected=rejected.words if self._learns else None)
        self._rejected = rejected
        self._room = kept
        self._kept: dict[str, Shown] = {}
        self._versions = itertools.count(1)

    def menu(self) -> dict[str, object]:
        """What the page's controls offer, and what they start at."""
        return {
            "games": {
                game.name: {"title": game.title, "takes": sorted(game.goal.takes)}
                for game in GAMES.values()
            },
            "languages": {language.code: language.name for language in LANGUAGES.values()},
            "bonuses": BONUSES,
            "most_swaps": MOST_SWAPS,
            "game": self._defaults.game,
            "swaps": self._defaults.swaps,
            "common": self._defaults.vocabulary.common,
            "learns": self._learns,
        }

    def options(self, query: str) -> Options:
        return with_query(self._defaults, query)

    def solve_picture(
        self, picture: "Picture", query: str, name: str, timing: Timing | None = None
    ) -> Shown:
        timing = timing or Timing.ago(age_in(query))
        return self.add(solve_picture(picture, self.options(query), name), timing, query)

    def solve_typed(self, text: str, query: str) -> Shown:
        timing = Timing.ago(age_in(query))
        return self.add(solve_typed(text, self.options(query)), timing, query, text)

    def add(
        self, solution: Solution, timing: Timing, query: str = "", typed: str | None = None
    ) -> Shown:
        """Keep a new board that is already solved."""
        board_id, version = os.urandom(12).hex(), next(self._versions)
        return self._keep(Shown(board_id, version, solution, timing, choices_in(query), typed))

    def solve_again(self, board_id: str, query: str) -> Shown:
        shown, options, version = self.find(board_id), self.options(query), next(self._versions)
        if scene := shown.solution.scene:
            solution = solve_scene(scene, options, shown.solution.source)
        else:
            solution = solve_typed(shown.typed or "", options)
        choices = choices_in(query)
        return self._keep(replace(shown, version=version, solution=solution, choices=choices))

    def reject(self, board_id: str, word: str, undo: bool = False) -> Shown:
        """Remember, or forget, that this board's game refuses a word, and solve again."""
        shown = self.find(board_id)
        change = self._rejected.remove if undo else self._rejected.add
        change(shown.solution.game, shown.solution.language, [word])
        return self.solve_again(board_id, shown.choices)

    def trace(self, board_id: str, word: str) -> dict[str, object]:
        return self.find(board_id).trace(word)

    def sheet(self, board_id: str) -> dict[str, object]:
        """The shapes of the whole picture."""
        from wordtrace.picture.sheet import lay_out

        return lay_out(self.find(board_id).solution).as_dict()

    def find(self, board_id: str) -> Shown:
        if shown := self._kept.get(board_id):
            return shown
        raise Gone("wordtrace no longer has this board; send its image again")

    def kept(self) -> list[str]:
        """The ids of the boards that can still be asked about."""
        return list(self._kept)

    def _keep(self, shown: Shown) -> Shown:
        """The oldest boards make room. An answer that a later one has overtaken is not kept."""
        if shown.version >= self._kept.get(shown.id, shown).version:
            self._kept[shown.id] = shown
        others = [other for other in self._kept.copy().values() if other.id != shown.id]
        for old in sorted(others, key=lambda other: other.timing, reverse=True)[self._room - 1 :]:
            self._kept.pop(old.id, None)
        return shown
