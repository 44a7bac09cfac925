"""The benchmark's figures as a Markdown table."""

from collections.abc import Callable

from bench.accuracy.trial import Trial
from wordtrace.solver.games.catalogue import GAMES

COLUMNS = (
    "Pictures",
    "Exact",
    "Tiles right",
    "Bonus boards right",
    "Values right",
    "Wrong, not flagged",
    "Right, flagged",
    "Games named",
    "Misnamed",
)
HEADING = f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|"


def summary(name: str, trials: list[Trial]) -> str:
    """A row of the table. A board is right when its tiles, badges and values all are."""

    def share(part: Callable[[Trial], int], whole: Callable[[Trial], object]) -> str:
        counted = [(part(trial), size) for trial in trials if (size := whole(trial))]
        total = sum(size if type(size) is int else 1 for _, size in counted)
        return f"{sum(count for count, _ in counted)}/{total}" if total else ""

    def cells(grid: list[list[str]] | list[list[int]] | None) -> int:
        return sum(map(len, grid or []))

    figures = (
        share(lambda r: r.marks.exact, lambda r: True),
        share(lambda r: r.marks.tiles_right, lambda r: cells(r.label.rows)),
        share(lambda r: r.marks.badges_right, lambda r: r.label.bonus),
        share(lambda r: r.marks.values_right, lambda r: cells(r.label.values)),
        share(lambda r: not r.marks.flagged, lambda r: r.marks.found and not r.marks.all_right)
        or "0/0",
        share(lambda r: r.marks.flagged, lambda r: r.marks.all_right),
        share(lambda r: r.game == r.label.game, lambda r: r.label.game in GAMES),
        str(sum(r.game not in ("generic", r.label.game) for r in trials)),
    )
    return f"| {name} | {' | '.join(figures)} |"
