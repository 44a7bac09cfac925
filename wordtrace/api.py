"""The functions that Python users call."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from solver.wordfile import FileName
from wordtrace.options import DEFAULT_TOP, Fix, Options, parse_fix
from wordtrace.pipeline import solve_picture, solve_typed
from wordtrace.solution import Solution

if TYPE_CHECKING:
    from vision.loading import ImageSource


def solve_image(
    image: ImageSource,
    *,
    game: str | None = None,
    words: FileName | None = None,
    exclude: FileName | None = None,
    common: bool = False,
    min_length: int | None = None,
    neighbours: int | None = None,
    ocr: str = "auto",
    fix: str | Iterable[str] = (),
    top: int = DEFAULT_TOP,
) -> Solution:
    """Read and solve a path, a file's bytes, a Pillow image or a uint8 RGB array.

    The keywords are the command line's options. Nothing is written until `Solution.save`.
    Raises a `WordtraceError`, such as `NoBoard`.
    """
    options = Options(game, words, exclude, common, min_length, neighbours, ocr, _fixes(fix), top)
    return solve_picture(image, options)


def solve_board(
    board: str | Sequence[Sequence[str]],
    *,
    game: str | None = None,
    words: FileName | None = None,
    exclude: FileName | None = None,
    common: bool = False,
    min_length: int | None = None,
    neighbours: int | None = None,
    fix: str | Iterable[str] = (),
    top: int = DEFAULT_TOP,
) -> Solution:
    """Solve a board given as text, `"fxie amlo ewbx astu"`, or as rows of tiles.

    The keywords are the command line's options. Raises a `WordtraceError`, such as `BadBoard`.
    """
    options = Options(
        game, words, exclude, common, min_length, neighbours, fixes=_fixes(fix), top=top
    )
    return solve_typed(board, options)


def _fixes(fix: str | Iterable[str]) -> tuple[Fix, ...]:
    return tuple(map(parse_fix, [fix] if isinstance(fix, str) else fix))
