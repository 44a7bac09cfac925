"""Scores the reader on a folder of pictures with a `labels.jsonl`."""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from bench.accuracy.degrade import COPIES
from bench.accuracy.labels import Label, Marks, mark, read_labels
from training.render.fonts import load_fonts
from training.render.non_boards import non_board
from wordtrace.recognition.game import read_game
from wordtrace.solver.errors import NoBoard
from wordtrace.solver.games.catalogue import GAMES
from wordtrace.vision.loading import load
from wordtrace.vision.reading import Reading
from wordtrace.vision.slicing import Pixels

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


@dataclass(frozen=True)
class Result:
    label: Label
    marks: Marks
    game: str


def read(pixels: Pixels, ocr: str) -> tuple[Reading | None, str]:
    try:
        reading, game = read_game(pixels, ocr)
    except NoBoard:
        return None, "generic"
    return reading, game.name


def score(label: Label, copy: str, ocr: str, verbose: bool) -> Result:
    reading, game = read(COPIES[copy](load(label.file).pixels, Random(label.file.name)), ocr)
    any_turn = label.group != "screen" or copy == "photo"
    marks = mark(label, reading, any_turn) if reading else Marks()
    named = label.game if label.game in GAMES else "generic"
    faultless = marks.all_right and not marks.flagged and game == named
    if verbose and not (faultless if label.rows else reading is None):
        verdict = "right" if marks.all_right else "exact" if marks.exact else "WRONG"
        seen = described(reading) if reading else "no board"
        print(f"{label.file.name} ({copy}): {verdict}, {game}: {seen}", file=sys.stderr)
    return Result(label, marks, game)


def described(reading: Reading) -> str:
    """The board on one line, with the confidence in each unsure tile."""
    board = reading.board

    def tile(row: int, column: int) -> str:
        value = board.values[row][column] if board.values else ""
        doubt = f"({reading.confidence[row][column]:.2f})" * ((row, column) in reading.unsure)
        return (
            f"{board.rows[row][column]}{value}{board.bonus.get((row, column), '').lower()}{doubt}"
        )

    rows = (" ".join(tile(r, c) for c in range(len(row))) for r, row in enumerate(board.rows))
    return " | ".join([*rows, *(doubt.message for doubt in reading.warnings)])


def summary(name: str, results: list[Result]) -> str:
    """A row of the table. A board is right when its tiles, badges and values all are."""

    def share(part: Callable[[Result], int], whole: Callable[[Result], object]) -> str:
        counted = [(part(result), size) for result in results if (size := whole(result))]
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
        str(sum(r.game not in ("generic", r.label.game) for r in results)),
    )
    return f"| {name} | {' | '.join(figures)} |"


def table_rows(results: list[Result], copy: str) -> Iterator[str]:
    for group in dict.fromkeys(result.label.group for result in results if result.label.rows):
        members = [result for result in results if result.label.group == group]
        yield summary(f"{group}, {copy}", members)
        if group == "screen" and copy == "original":
            yield summary("of which plain", [result for result in members if result.label.plain])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.accuracy", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--ocr", default="builtin", choices=("auto", "builtin", "tesseract"))
    parser.add_argument(
        "--copies",
        nargs="+",
        default=["original"],
        choices=COPIES,
        help="degraded copies are made of screens and non-boards",
    )
    parser.add_argument("--only", default="", help="only files whose name or group holds this")
    parser.add_argument("--non-boards", type=int, default=0, help="also generate so many")
    parser.add_argument("--fonts", type=Path, default=Path("build/fonts"), help="for those")
    parser.add_argument("--verbose", action="store_true", help="list each fault and flag")
    args = parser.parse_args()
    labels = [
        label
        for label in read_labels(args.folder)
        if args.only in f"{label.file.name} {label.group}"
    ]
    print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
    refusable = []
    for copy in args.copies:
        chosen = [
            label for label in labels if copy == "original" or label.group in ("screen", "none")
        ]
        results = [score(label, copy, args.ocr, args.verbose) for label in chosen]
        print(*table_rows(results, copy), sep="\n", flush=True)
        refusable += [result.marks.found for result in results if result.label.rows is None]
    print(f"\nBoards invented in labelled non-boards: {sum(refusable)}/{len(refusable)}")
    if args.non_boards:
        fonts = load_fonts(args.fonts, held_out=True)
        invented = [
            seed for seed in range(args.non_boards) if read(non_board(seed, fonts), args.ocr)[0]
        ]
        print(f"Boards invented in generated ones: {len(invented)}/{args.non_boards}", *invented)


if __name__ == "__main__":
    main()
