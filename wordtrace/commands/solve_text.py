"""The `solve` command for a typed board."""

import sys
from dataclasses import replace

from wordtrace.options import Options
from wordtrace.pipeline import solve_typed
from wordtrace.solver.errors import BadBoard, TooLarge, Unwritable
from wordtrace.solver.language.wordfile import NOT_UTF8
from wordtrace.solver.typed import MAX_CHARACTERS
from wordtrace.terminal.report import Report


def solve_text(text: str, options: Options, output: str | None, report: Report) -> int:
    """Solve and report `text`, or standard input if it is `-`. Returns the exit code."""
    options.vocabulary.lexicon()  # a bad word list is not the board's fault
    try:
        solution = solve_typed(_standard_input() if text == "-" else text, options)
        if output is not None:
            solution.save(output)
            solution = replace(solution, output=output)
    except (BadBoard, TooLarge, Unwritable) as error:
        report.failed(None, error)
        return error.exit_code
    report.solved(solution)
    return 0


def _standard_input() -> str:
    try:
        with open(sys.stdin.fileno(), encoding="utf-8-sig", closefd=False) as file:
            return file.read(MAX_CHARACTERS + 1)
    except UnicodeDecodeError:
        raise BadBoard(NOT_UTF8) from None
