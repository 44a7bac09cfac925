"""A solved board as data: what the terminal, the picture and the page show."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from wordtrace.options import Options
from wordtrace.solver.board import Board, Cell
from wordtrace.solver.games.game import Game
from wordtrace.solver.goals.goal import Answer, Move, Puzzle, Rival, Word
from wordtrace.solver.warning import BoardWarning

if TYPE_CHECKING:
    from wordtrace.scene import Scene
    from wordtrace.solver.goals.review import Review
    from wordtrace.vision.reading import Reading


@dataclass(frozen=True, repr=False, eq=False)
class Result:
    """The JSON's fields are attributes of the same names.

    `scene` is the picture as first read, and `reading` is the same after the user's fixes; a typed
    board has neither. `corrected` are the fixed cells, and `doubtful` those still in doubt.
    """

    puzzle: Puzzle
    played_as: Game
    answer: Answer
    options: Options
    source: str | None = None
    scene: Scene | None = None
    reading: Reading | None = None
    corrected: tuple[Cell, ...] = ()
    doubtful: tuple[Cell, ...] = ()
    warnings: tuple[BoardWarning, ...] = ()
    notes: tuple[str, ...] = ()
    removed: int = 0
    review: Review | None = None
    output: str | None = None

    @cached_property
    def grid(self) -> Board:
        """The board as solved, with its fixes and the values that count."""
        return self.puzzle.rules.valued(self.puzzle.board)

    @property
    def top(self) -> int:
        """How many moves the picture and the terminal show."""
        return self.options.top

    def shown_moves(self, count: int) -> list[Move]:
        """The plan's first moves; past its end, the best other words, one to a move.

        A cover is always shown whole. After a round, the missed words take the plan's place.
        """
        if self.review:
            return [Move(word, (word,)) for word in self.review.missed[:count]]
        if self.played_as.goal.covers:
            return list(self.answer.plan)
        moves = list(self.answer.plan[:count])
        planned = {word.word for move in moves for word in move.members}
        others = (Move(word, (word,)) for word in self.words if word.word not in planned)
        return [*moves, *islice(others, min(count - len(moves), len(self.words)))]

    @property
    def game(self) -> str:
        return self.played_as.name

    @property
    def language(self) -> str:
        return self.puzzle.rules.language.code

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
        """Each cell's [x, y] in the original's pixels, by row."""
        if not (self.scene and self.reading):
            return None
        centres = (self.reading.lattice.centres() + 0.5) * self.scene.picture.scale - 0.5
        return centres.round().astype(int).tolist()

    @property
    def confidence(self) -> list[list[float]] | None:
        """How sure the reader was of each tile, from 0 to 1."""
        return [list(row) for row in self.reading.confidence] if self.reading else None

    @property
    def words(self) -> tuple[Word, ...]:
        return self.answer.words

    @property
    def plan(self) -> list[list[str]]:
        return [[word.word for word in move.members] for move in self.answer.plan]

    @property
    def rivals(self) -> tuple[Rival, ...]:
        return self.answer.rivals

    @property
    def total(self) -> int:
        return sum(word.score for word in self.words)

    def as_dict(self) -> dict[str, object]:
        """The object that `--json` prints."""
        record: dict[str, object] = {
            "source": self.source,
            "game": self.game,
            "language": self.language,
            "board": self.board,
            "values": self.values,
            "bonus": self.bonus,
            "unsure": self.unsure,
            "warnings": [warning._asdict() for warning in self.warnings],
            "notes": list(self.notes),
            "centres": self.centres,
            "words": list(map(self._word_record, self.words)),
            "plan": self.plan,
            "total": self.total,
            "removed": self.removed,
            "output": self.output,
        }
        if self.played_as.goal.covers:
            record["rivals"] = [
                {
                    "instead_of": list(rival.instead_of),
                    "words": list(map(self._word_record, rival.words)),
                }
                for rival in self.rivals
            ]
        if self.review:
            record["review"] = self.review.as_dict()
        return record

    def _word_record(self, word: Word) -> dict[str, object]:
        record = {"word": word.word, "score": word.score, "path": list(map(list, word.path))}
        if self.puzzle.swaps:
            record["swaps"] = [{"cell": list(cell), "letter": new} for cell, new in word.swaps]
        if word.certain is not None:
            record |= {"spangram": word.spangram, "certain": word.certain}
        return record
