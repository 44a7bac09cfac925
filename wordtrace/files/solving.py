"""The pipeline with files at its ends: decode the input, and write the picture."""

import os
from dataclasses import replace
from pathlib import Path

from wordtrace.options import Options
from wordtrace.pipeline import solve_picture, solve_typed
from wordtrace.solution import Solution
from wordtrace.solver.language.wordfile import FileName
from wordtrace.vision import reader
from wordtrace.vision.loading import ImageSource, load


def solve_source(
    source: ImageSource,
    options: Options,
    output: FileName | None = None,
    name: str | None = None,
    origin: FileName | None = None,
) -> Solution:
    """Decode and solve an image, and write its picture to `output` if that is given.

    For a source that is not a path, `name` is what to call it and `origin` the file that it was
    read from, if any. Errors do not repeat the name. Safe to call from several threads.
    """
    if isinstance(source, str | os.PathLike):
        name = origin = os.fspath(source)
    solution = solve_picture(load(source), options, name)
    solution = replace(solution, origin=None if origin is None else Path(origin).absolute())
    if output is None:
        return solution
    solution.save(output)
    return replace(solution, output=os.fspath(output))


def warm_up(options: Options) -> None:
    """Load all that solving an image needs, and raise now whatever the options would later."""
    solve_typed("te st", replace(options, fixes=())).encoded()
    reader.warm_up(options.ocr)
