"""The functions that Python users call."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from wordtrace.options import DEFAULT_TOP, Fix, Options, parse_fix
from wordtrace.pipeline import solve_typed
from wordtrace.solution import Solution
from wordtrace.solver.errors import WrongCall
from wordtrace.solver.language.vocabulary import Vocabulary, WordFile
from wordtrace.solver.language.wordfile import FileName

if TYPE_CHECKING:
    from wordtrace.vision.loading import ImageSource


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
    from wordtrace.files.solving import solve_source

    listed = vocabulary(words, exclude, common)
    options = Options(game, listed, min_length, neighbours, ocr, _fixes(fix), top)
    return solve_source(image, options)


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
        game, vocabulary(words, exclude, common), min_length, neighbours, fixes=_fixes(fix), top=top
    )
    return solve_typed(board, options)


def vocabulary(words: FileName | None, exclude: FileName | None, common: bool) -> Vocabulary:
    for listed in (words, exclude):
        if not isinstance(listed, str | os.PathLike | None):
            raise WrongCall(f"a word list is given by its path, not as {type(listed).__name__}")
    return Vocabulary(
        None if words is None else WordFile(words),
        None if exclude is None else WordFile(exclude, may_be_empty=True),
        common,
    )


def _fixes(fix: str | Iterable[str]) -> tuple[Fix, ...]:
    return tuple(map(parse_fix, [fix] if isinstance(fix, str) else fix))
