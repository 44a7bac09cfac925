"""A result as text for a terminal."""

from wordtrace.result import Result
from wordtrace.solver.board import HOLE, Cell
from wordtrace.terminal.streams import printable, styled
from wordtrace.wording import game_line, total_line


def table(result: Result) -> str:
    heading = [printable(result.source)] if result.source else []
    blocks = [
        [styled(": ".join([*heading, game_line(result)]), "bold")],
        _board_lines(result),
        _word_lines(result),
        [total_line(result), *_doubt_lines(result)],
    ]
    if result.output:
        blocks[-1].append(f"Picture: {printable(result.output)}")
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _board_lines(result: Result) -> list[str]:
    height, width = result.grid.shape
    labels = {(r, c): _tile_label(result, (r, c)) for r in range(height) for c in range(width)}
    size = max(map(len, labels.values()))

    def shown(cell: Cell) -> str:
        style = "yellow" if cell in result.doubtful else "cyan" * (cell in result.grid.bonus)
        return styled(labels[cell], style) + " " * (size - len(labels[cell]))

    return ["".join(f"  {shown((r, c))}" for c in range(width)).rstrip() for r in range(height)]


def _tile_label(result: Result, cell: Cell) -> str:
    """As a tile is typed, `E:TW`, with a question mark when it is in doubt."""
    tile, bonus = result.grid.rows[cell[0]][cell[1]], result.grid.bonus.get(cell)
    label = f"{tile}:{bonus}" if bonus and tile != HOLE else tile
    return label + "?" * (cell in result.doubtful)


def _word_lines(result: Result) -> list[str]:
    best = result.words[: result.top]
    letters = max((len(word.word) for word in best), default=0)
    digits = len(str(best[0].score)) if best else 0
    return [f"  {word.word.upper():<{letters}}  {word.score:>{digits}}" for word in best]


def _doubt_lines(result: Result) -> list[str]:
    lines = [f"Warning: {printable(warning.message)}" for warning in result.warnings]
    if result.doubtful:
        places = [f"{row + 1},{col + 1}" for row, col in result.doubtful]
        lines.append(f"Unsure of {' '.join(places)}; correct a tile with --fix {places[0]}=TILE")
    return [styled(line, "yellow") for line in lines]
