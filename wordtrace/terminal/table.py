"""A result as text for a terminal."""

from wordtrace.result import Result
from wordtrace.solver.board import HOLE, Cell
from wordtrace.solver.goals.goal import Move, Word
from wordtrace.terminal.streams import printable, styled
from wordtrace.wording import counted, game_line, removed_line, total_line


def table(result: Result) -> str:
    """The game, the board as it was read, the moves in their order, and what is in doubt."""
    heading = [printable(result.source)] if result.source else []
    blocks = [
        [styled(": ".join([*heading, game_line(result)]), "bold")],
        _board_lines(result),
        _review_lines(result),
        _move_lines(result),
        _rival_lines(result),
        [
            total_line(result, thousands="") + f"; {removed_line(result)}" * bool(result.removed),
            *map(printable, result.notes),
            *_doubt_lines(result),
            *([f"Picture: {printable(result.output)}"] if result.output else []),
        ],
    ]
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


def _move_lines(result: Result) -> list[str]:
    """A numbered line for each move: its best word and points, then its other words."""
    moves = result.shown_moves(result.top)
    rows = [
        [
            f"{number}.",
            _capitals(result, move.best.word),
            _points(result, move.best.score),
            _rest(result, move),
        ]
        for number, move in enumerate(moves, 1)
    ]
    return ["The best that you missed:"] * bool(result.review and moves) + _columns(rows, "><><")


def _rest(result: Result, move: Move) -> str:
    others = [f"{_capitals(result, w.word)} {_points(result, w.score)}" for w in move.members[1:]]
    parts = ["+ " + ", ".join(others)] * bool(others)
    return "; ".join([*parts, *_remarks(result, move.best)])


def _remarks(result: Result, word: Word) -> list[str]:
    swaps = [f"swap {_place(cell)} to {_capitals(result, new)}" for cell, new in word.swaps]
    return ["spangram"] * word.spangram + ["not certain"] * (word.certain is False) + swaps


def _rival_lines(result: Result) -> list[str]:
    return [
        f"Instead of {_capitals(result, ', '.join(rival.instead_of))}: "
        + _capitals(result, ", ".join(word.word for word in rival.words))
        for rival in result.rivals
    ]


def _review_lines(result: Result) -> list[str]:
    if (review := result.review) is None:
        return []
    rows = [
        [
            _capitals(result, played.word),
            _points(result, played.score) if played.found else "",
            "" if played.found and result.played_as.goal.scored else played.verdict,
        ]
        for played in review.played
    ]
    counting = sum(played.found is not None for played in review.played)
    points = f", for {counted(review.total, 'point', '')}" * result.played_as.goal.scored
    return [
        f"Played: {counting} of {counted(len(rows), 'word')} counted{points}",
        *_columns(rows, "<><"),
    ]


def _doubt_lines(result: Result) -> list[str]:
    lines = [f"Warning: {printable(warning.message)}" for warning in result.warnings]
    if places := list(map(_place, result.doubtful)):
        # A fix settles only what it states, so the example states all that is in doubt.
        doubts = result.reading.doubts[result.doubtful[0]] if result.reading else ()
        form = "TILE" + ":VALUE" * ("value" in doubts) + ":BONUS" * ("bonus" in doubts)
        lines.append(f"Unsure of {' '.join(places)}; correct a tile with --fix {places[0]}={form}")
    return [styled(line, "yellow") for line in lines]


def _columns(rows: list[list[str]], alignments: str) -> list[str]:
    """Indented lines, with each column as wide as its longest text. Empty columns are left out."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "".join(
            f"  {text:{align}{width}}"
            for text, align, width in zip(row, alignments, widths, strict=True)
            if width
        ).rstrip()
        for row in rows
    ]


def _capitals(result: Result, text: str) -> str:
    return printable(result.puzzle.rules.language.capitals(text))


def _points(result: Result, score: int) -> str:
    return str(score) if result.played_as.goal.scored else ""


def _place(cell: Cell) -> str:
    return f"{cell[0] + 1},{cell[1] + 1}"
