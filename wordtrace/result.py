"""A solved board as data: what the terminal, the picture and the page show."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from wordtrace.options import DEFAULT_TOP
from wordtrace.solver.board import Board, Cell
from wordtrace.solver.games.game import Game
from wordtrace.solver.goals.goal import Answer, Puzzle, Word
from wordtrace.solver.warning import BoardWarning

if TYPE_CHECKING:
    from wordtrace.scene import Scene


@dataclass(frozen=True, repr=False, eq=False)
class Result:
    """The JSON's fields are attributes of the same names.

    `scene` is None for a typed board. `top` is how many moves the picture and the report show.
    """

    puzzle: Puzzle
    played_as: Game
    answer: Answer
    source: str | None = None
    doubtful: tuple[Cell, ...] = ()
    warnings: tuple[BoardWarning, ...] = ()
    top: int = DEFAULT_TOP
    scene: Scene | None = None
    output: str | None = None

    @cached_property
    def grid(self) -> Board:
        """The board as solved, with its fixes and the values that count."""
        return self.puzzle.rules.valued(self.puzzle.board)

    @property
    def words(self) -> tuple[Word, ...]:
        return self.answer.words

    @property
    def game(self) -> str:
        return self.played_as.name

    @property
    def board(self) -> list[list[str]]:
        return [list(row) for row in self.grid.rows]

    @property
    def values(self) -> list[list[int]] | None:
        return [list(row) for row in self.grid.values] if self.grid.values else None

    @property
    def bonus(self) -> dict[str, str]:
        return {f"{row},{col}": bonus for (row, col), bonus in sorted(self.grid.bonus.items())}

    @property
    def unsure(self) -> list[list[int]]:
        return [list(cell) for cell in self.doubtful]

    @property
    def centres(self) -> list[list[list[int]]] | None:
        return self.scene.centres() if self.scene else None

    @property
    def confidence(self) -> list[list[float]] | None:
        """How sure the reader was of each tile, from 0 to 1."""
        return [list(row) for row in self.scene.reading.confidence] if self.scene else None

    @property
    def total(self) -> int:
        return sum(word.score for word in self.words)

    def as_dict(self) -> dict[str, object]:
        """The object that `--json` prints."""
        return {
            "source": self.source,
            "game": self.game,
            "board": self.board,
            "values": self.values,
            "bonus": self.bonus,
            "unsure": self.unsure,
            "warnings": [warning._asdict() for warning in self.warnings],
            "centres": self.centres,
            "words": [
                {"word": word.word, "score": word.score, "path": [list(cell) for cell in word.path]}
                for word in self.words
            ],
            "total": self.total,
            "output": self.output,
        }
