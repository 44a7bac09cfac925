"""The functions that Python users call. Their keywords are the command line's options."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Unpack

from wordtrace.choices import Choices, options_from
from wordtrace.options import Options
from wordtrace.pipeline import solve_scene, solve_typed
from wordtrace.solution import Solution
from wordtrace.solver.typed import Typed

if TYPE_CHECKING:
    from wordtrace.vision.loading import ImageSource


def solve_image(image: ImageSource, *, ocr: str = "auto", **options: Unpack[Choices]) -> Solution:
    """Read and solve a path, a file's bytes, a Pillow image or a uint8 RGB array.

    Nothing is written until `Solution.save`. Raises a `WordtraceError`, such as `NoBoard`.
    """
    from wordtrace.files.solving import solve_source  # a typed board needs no imaging library

    return solve_source(image, options_from(ocr=ocr, **options))


def solve_board(board: Typed | Solution, **options: Unpack[Choices]) -> Solution:
    """Solve a board given as text, `"fxie amlo ewbx astu"`, as rows of tiles, or as a `Solution`.

    A solution's board keeps its bonuses, values, fixes and picture, and also its game and language
    unless others are given. Raises a `WordtraceError`, such as `BadBoard`.
    """
    chosen = options_from(**options)
    return _again(board, chosen) if isinstance(board, Solution) else solve_typed(board, chosen)


def _again(earlier: Solution, options: Options) -> Solution:
    before = earlier.options
    options = replace(options, game=options.game or before.game, lang=options.lang or before.lang)
    if earlier.scene is None:
        return solve_typed(earlier.puzzle.board, options)
    options = replace(options, fixes=before.fixes + options.fixes)
    return replace(solve_scene(earlier.scene, options, earlier.source), origin=earlier.origin)
