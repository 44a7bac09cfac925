"""What the Python functions return: a result that can also draw and save its picture."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from wordtrace.result import Result
from wordtrace.solver.goals.goal import Move
from wordtrace.solver.language.wordfile import FileName

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True, repr=False, eq=False)
class Solution(Result):
    """A solved board. `origin` is the file that its image came from, if any.

    Drawing is imported on first use, since it takes longer to load than a board does to solve.
    """

    origin: Path | None = None

    def __repr__(self) -> str:
        rows = " / ".join(" ".join(row) for row in self.grid.rows)
        return f"<Solution {self.game}: {rows}; {len(self.words)} words, total {self.total}>"

    def families(self, count: int | None = None) -> list[Move]:
        """The best `count` words, or all, each with its plurals and endings on the same path."""
        return list(self.answer.plan[:count])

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
        from wordtrace.files.destination import format_for, write_atomically

        target = Path(path)
        data = self.encoded(format_for(target))
        write_atomically(target, data, self.origin)
