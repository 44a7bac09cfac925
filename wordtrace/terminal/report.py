"""What the terminal shows for each input: a table, or a line of JSON."""

import sys

from wordtrace.solution import Solution
from wordtrace.solver.board import HOLE, Cell
from wordtrace.solver.errors import WordtraceError
from wordtrace.terminal.streams import above_progress, complain, printable, styled
from wordtrace.wording import game_line, total_line


class Report:
    """Results go to standard output and messages to standard error, each flushed at once."""

    def __init__(self, as_json: bool = False) -> None:
        self._as_json = as_json

    def solved(self, solution: Solution) -> None:
        self.show(self.describe(solution))

    def describe(self, solution: Solution) -> str:
        return _json(solution.as_dict()) if self._as_json else _table(solution)

    def show(self, text: str) -> None:
        with above_progress():
            sys.stdout.write(text + "\n")
            sys.stdout.flush()

    def failed(self, source: str | None, error: WordtraceError) -> None:
        """`source` is None for a typed board."""
        if self._as_json:
            cause = {"kind": error.kind, "message": str(error)}
            self.show(_json({"source": source, "error": cause}))
        complain(f"{'--board' if source is None else source}: {error}")


def _json(record: dict[str, object]) -> str:
    import json

    return json.dumps(record)


def _table(solution: Solution) -> str:
    heading = [printable(solution.source)] if solution.source else []
    blocks = [
        [styled(": ".join([*heading, game_line(solution)]), "bold")],
        _board_lines(solution),
        _word_lines(solution),
        [total_line(solution), *_doubt_lines(solution)],
    ]
    if solution.output:
        blocks[-1].append(f"Picture: {printable(solution.output)}")
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _board_lines(solution: Solution) -> list[str]:
    height, width = solution.grid.shape
    labels = {(r, c): _tile_label(solution, (r, c)) for r in range(height) for c in range(width)}
    size = max(map(len, labels.values()))

    def shown(cell: Cell) -> str:
        style = "yellow" if cell in solution.doubtful else "cyan" * (cell in solution.grid.bonus)
        return styled(labels[cell], style) + " " * (size - len(labels[cell]))

    return ["".join(f"  {shown((r, c))}" for c in range(width)).rstrip() for r in range(height)]


def _tile_label(solution: Solution, cell: Cell) -> str:
    """As a tile is typed, `E:TW`, with a question mark when it is in doubt."""
    tile, bonus = solution.grid.rows[cell[0]][cell[1]], solution.grid.bonus.get(cell)
    label = f"{tile}:{bonus}" if bonus and tile != HOLE else tile
    return label + "?" * (cell in solution.doubtful)


def _word_lines(solution: Solution) -> list[str]:
    best = solution.words[: solution.top]
    letters = max((len(word.word) for word in best), default=0)
    digits = len(str(best[0].score)) if best else 0
    return [f"  {word.word.upper():<{letters}}  {word.score:>{digits}}" for word in best]


def _doubt_lines(solution: Solution) -> list[str]:
    lines = [f"Warning: {printable(warning.message)}" for warning in solution.warnings]
    if solution.doubtful:
        places = [f"{row + 1},{col + 1}" for row, col in solution.doubtful]
        lines.append(f"Unsure of {' '.join(places)}; correct a tile with --fix {places[0]}=TILE")
    return [styled(line, "yellow") for line in lines]
