"""Would Tesseract help on the tiles that the embedded reader doubts? Screens and their copies."""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

from bench.accuracy.degrade import COPIES
from bench.accuracy.labels import read_labels
from wordtrace.solver.errors import NoBoard
from wordtrace.vision.loading import load
from wordtrace.vision.reader import read_board

VERDICTS = {
    (True, True): "both right",
    (True, False): "only the embedded reader right",
    (False, True): "only Tesseract right",
    (False, False): "both wrong",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m bench.accuracy.second_opinion", description=__doc__
    )
    parser.add_argument("folder", type=Path)
    counts: Counter[str] = Counter()
    for label in read_labels(parser.parse_args().folder):
        if label.group != "screen" or not label.rows:
            continue
        original = load(label.file).pixels
        for copy in ("original", "half", "jpeg30", "inverted", "margins"):
            pixels = COPIES[copy](original, Random(label.file.name))
            try:
                ours = read_board(pixels, "builtin")
            except NoBoard:
                continue
            if not ours.unsure or ours.board.shape != (len(label.rows), len(label.rows[0])):
                continue
            theirs = read_board(pixels, "tesseract")
            for row, column in ours.unsure:
                wanted, first, second = (
                    rows[row][column].upper()
                    for rows in (label.rows, ours.board.rows, theirs.board.rows)
                )
                counts[VERDICTS[first == wanted, second == wanted]] += 1
                counts["agreed on a wrong tile"] += first == second != wanted
    for verdict in (*VERDICTS.values(), "agreed on a wrong tile"):
        print(f"{verdict}: {counts[verdict]}")


if __name__ == "__main__":
    main()
