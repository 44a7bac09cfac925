"""A solved board: what every interface shows."""

from __future__ import annotations

from collections import namedtuple
from dataclasses import dataclass

from solver.board import Board, Cell
from solver.rules import Rules
from solver.solve import Word
from solver.wordfile import FileName
from wordtrace.options import DEFAULT_TOP

TYPE_CHECKING = False  # importing `typing` would take a tenth of a typed board's time
if TYPE_CHECKING:
    from PIL.Image import Image

    from wordtrace.families import Family
    from wordtrace.scene import Scene

Caution = namedtuple("Caution", ["kind", "message"])
"""A doubt about the whole board."""


@dataclass(frozen=True, repr=False, eq=False)
class Solution:
    """Every word on a board, best first. The JSON's fields are attributes of the same names.

    `grid` is the board as solved, with its fixes and the values that count. `scene` is None for
    a typed board. `top` is how many words the picture and the report show.
    """

    source: str | None
    grid: Board
    rules: Rules
    words: tuple[Word, ...]
    doubtful: tuple[Cell, ...] = ()
    warnings: tuple[Caution, ...] = ()
    top: int = DEFAULT_TOP
    scene: Scene | None = None
    output: str | None = None

    def __repr__(self) -> str:
        rows = " / ".join(" ".join(row) for row in self.grid.rows)
        return f"<Solution {self.game}: {rows}; {len(self.words)} words, total {self.total}>"

    @property
    def game(self) -> str:
        return self.rules.name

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

    def families(self, count: int | None = None) -> list[Family]:
        """The best `count` words, or all, each with its plurals and endings on the same path."""
        from wordtrace.families import group_words

        return group_words(self.words, self.grid, self.rules, count)

    def annotated(self) -> Image:
        """The picture, as a new Pillow image."""
        from wordtrace.picture.sheet import draw_sheet

        return draw_sheet(self)

    def encoded(self, format: str = "JPEG") -> bytes:
        """The picture as the bytes of a JPEG, PNG or WEBP file."""
        from wordtrace.picture.encoding import encode

        return encode(self.annotated(), format)

    def save(self, path: FileName) -> None:
        """Write the picture, as JPEG, PNG or WebP by the suffix. The input is never replaced."""
        from pathlib import Path

        from wordtrace.outputs import format_for, write_atomically

        target = Path(path)
        data = self.encoded(format_for(target))
        write_atomically(target, data, self.scene.file if self.scene else None)
