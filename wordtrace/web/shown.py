"""A solved board as the page receives it: the usual JSON, and the shapes to paint."""

import time
from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

from wordtrace.picture import live
from wordtrace.solution import Solution
from wordtrace.solver.errors import WrongCall
from wordtrace.solver.goals.goal import Move, Word
from wordtrace.solver.goals.plan import MOVE_SECONDS, seconds
from wordtrace.terminal.streams import printable

_MOST_MOVES = 300
"""A game whose aim is every word can have thousands, and each move's shapes take a few KB."""


class Timing(NamedTuple):
    """When an image was taken and when it began to arrive, by `time.time`. Greater is newer."""

    taken: float
    arrived: float

    @classmethod
    def ago(cls, age: float = 0) -> "Timing":
        """An image that is arriving now, and is `age` seconds old."""
        now = time.time()
        return cls(now - age, now)


@dataclass(frozen=True)
class Shown:
    """`id` stays while a board is solved again with other `choices`, and `version` goes up.

    `typed` is the text of a board that came from no image.
    """

    id: str
    version: int
    solution: Solution
    timing: Timing
    choices: str = ""
    typed: str | None = None

    def for_page(self) -> dict[str, object]:
        """Everything that the page shows, ready for JSON and without this machine's paths."""
        solution = self.solution
        goal, rejected = solution.played_as.goal, solution.options.rejected
        return solution.as_dict() | {
            "id": self.id,
            "version": self.version,
            "age": max(0, time.time() - self.timing.taken),
            "choices": self.choices,
            "typed": self.typed,
            "source": printable(PurePath(solution.source or "board").name),
            "output": None,
            "unwritten": solution.write_error is not None,
            "title": solution.played_as.title,
            "language_name": solution.puzzle.rules.language.name,
            "looks_like": self._looks_like(),
            "rejected": sorted(rejected(solution.game, solution.language)) if rejected else [],
            "count": solution.puzzle.count,
            "goal": {"scored": goal.scored, "covers": goal.covers, "timed": goal.timed},
            "drawing": live.board(solution),
            "moves": [self._move(move) for move in solution.answer.plan[:_MOST_MOVES]],
            "rivals": [
                {"instead_of": rival.instead_of, "moves": list(map(self._alone, rival.words))}
                for rival in solution.answer.rivals
            ],
        }

    def trace(self, spelling: str) -> dict[str, object]:
        """One word of the board, as a move of its own."""
        review = self.solution.review
        played = [each.found for each in review.played if each.found] if review else []
        for word in (*played, *self.solution.words, *(review.missed if review else ())):
            if word.word == spelling:
                return self._alone(word)
        raise WrongCall(f"{spelling[:40]!r} is not one of this board's words")

    def _looks_like(self) -> str | None:
        """The title of the game that was recognised, if the user has chosen another."""
        scene = self.solution.scene
        overruled = scene and scene.game.signature and scene.game is not self.solution.played_as
        return scene.game.title if scene and overruled else None

    def _alone(self, word: Word) -> dict[str, object]:
        return self._described((word,), live.word_layer(self.solution, word))

    def _move(self, move: Move) -> dict[str, object]:
        """`beats` is the time that the move takes, where a single word takes 1."""
        described = self._described(move.members, live.move_layer(self.solution, move))
        return described | {"beats": seconds(move) / MOVE_SECONDS}

    def _described(self, words: tuple[Word, ...], layer: object) -> dict[str, object]:
        hint = live.hint_layer(self.solution, words[0])
        return {"words": [self._word(word) for word in words], "layer": layer, "hint": hint}

    def _word(self, word: Word) -> dict[str, object]:
        tiles = self.solution.grid.rows
        return {
            "word": word.word,
            "score": word.score,
            "path": word.path,
            "spangram": word.spangram,
            "certain": word.certain,
            "swaps": [{"from": tiles[row][col], "to": new} for (row, col), new in word.swaps],
        }
