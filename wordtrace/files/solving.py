"""The pipeline for an image that is yet to be decoded."""

import os
from dataclasses import replace
from pathlib import Path

from wordtrace.options import Options
from wordtrace.pipeline import solve_picture, solve_typed
from wordtrace.solution import Solution
from wordtrace.vision import reader
from wordtrace.vision.loading import ImageSource, load


def solve_source(
    source: ImageSource, options: Options, name: str | None = None, origin: Path | None = None
) -> Solution:
    """Decode and solve an image. Safe to call from several threads.

    For a source that is not a path, `name` is what to call it and `origin` the file that it was
    read from, if any. Errors do not repeat the name.
    """
    if isinstance(source, str | os.PathLike):
        name, origin = os.fspath(source), Path(source)
    elif opened := getattr(source, "filename", None):  # a Pillow image
        origin = Path(os.fsdecode(opened))
    solution = solve_picture(load(source), options, name)
    return replace(solution, origin=origin and origin.absolute())


def warm_up(options: Options) -> None:
    """Load all that solving an image needs, and raise now whatever the options would later."""
    solve_typed("te st", replace(options, fixes=(), game=None, count=None, swaps=0)).encoded()
    reader.warm_up(options.ocr)
