"""From a picture or a typed board to a `Solution`. Every interface goes through here."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace

from solver.board import Board
from solver.games import rules_on
from solver.lexicon import Lexicon
from solver.rules import Rules
from solver.solve import solve
from solver.tiles import parse_tile, with_tile
from solver.typed import parse_board
from solver.wordfile import FileName
from wordtrace.options import Options
from wordtrace.solution import Caution, Solution

TYPE_CHECKING = False  # importing `typing` would take a tenth of a typed board's time
if TYPE_CHECKING:
    from vision.loading import ImageSource
    from wordtrace.scene import Scene


def solve_picture(
    source: ImageSource,
    options: Options,
    output: FileName | None = None,
    name: str | None = None,
    origin: FileName | None = None,
) -> Solution:
    """Load, read and solve a picture, and write the result to `output` if that is given.

    For a source that is not a path, `name` is what to call it and `origin` the file that it was
    read from, if any. Errors do not repeat the name. Safe to call from several threads.
    """
    from wordtrace.scene import read_scene

    if isinstance(source, str | os.PathLike):
        name = origin = os.fspath(source)
    scene = read_scene(source, options.ocr, origin)
    return _saved(solve_scene(scene, options, name), output)


def solve_scene(scene: Scene, options: Options, name: str | None = None) -> Solution:
    """Solve a picture that is already read, such as `solution.scene` with other options."""
    reading = scene.reading
    solution = _solve(reading.board, options.rules(scene.game), options)
    fixed = {fix.cell for fix in options.fixes}
    doubts = tuple(Caution(doubt.kind, doubt.message) for doubt in reading.warnings)
    return replace(
        solution,
        source=name,
        scene=scene,
        doubtful=tuple(cell for cell in reading.unsure if cell not in fixed),
        warnings=doubts + solution.warnings,
    )


def solve_typed(
    typed: str | Sequence[Sequence[str]], options: Options, output: FileName | None = None
) -> Solution:
    """Solve a typed board, and write its picture to `output` if that is given."""
    rules = options.rules()
    return _saved(_solve(parse_board(typed, rules.q_is_qu), rules, options), output)


def warm_up(options: Options) -> None:
    """Load all that solving a picture needs, and raise now whatever the options would later."""
    from vision.reader import warm_up as load_models

    solve_typed("te st", replace(options, fixes=())).encoded()
    load_models(options.ocr)


def _solve(board: Board, rules: Rules, options: Options) -> Solution:
    for fix in options.fixes:
        board = with_tile(board, fix.cell, parse_tile(fix.tile, rules.q_is_qu))
    lexicon = options.lexicon()
    return Solution(
        source=None,
        grid=rules_on(board, rules).valued(board),
        rules=rules,
        words=solve(board, lexicon, rules),
        warnings=_language_warnings(board, lexicon),
        top=options.top,
    )


def _language_warnings(board: Board, lexicon: Lexicon) -> tuple[Caution, ...]:
    letters = ", ".join(lexicon.foreign_letters(tile for _, tile in board.tiles()))
    message = f"This board needs another word list (--words FILE): no word has {letters}."
    return (Caution("word-list", message),) if letters else ()


def _saved(solution: Solution, output: FileName | None) -> Solution:
    if output is None:
        return solution
    solution.save(output)
    return replace(solution, output=os.fspath(output))
