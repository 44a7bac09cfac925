"""Builds the embedded word list: `python -m training.word_list PACKAGE`.

PACKAGE is the unpacked npm package `word-list`. Its words are kept if they are also lower-case
entries of Debian's `scowl`, each with the lowest SCOWL level that has it.
"""

import argparse
from itertools import groupby
from pathlib import Path

from wordtrace.solver.language.lexicon import EMBEDDED_FILE, OPENING, SCOWL_LEVELS


def lowest_levels(scowl: Path) -> dict[str, int]:
    """Each entry of SCOWL's files, which are named `KIND.LEVEL`, with its lowest level."""
    levels: dict[str, int] = {}
    for file in scowl.iterdir():
        level = int(file.suffix[1:])
        for entry in file.read_text("utf-8").split():
            levels[entry] = min(level, levels.get(entry, level))
    return levels


def sections(words: list[str], levels: dict[str, int]) -> str:
    """The text that `solver.lexicon` loads: one line for each opening."""
    kept = sorted({w for w in words if w in levels and w.isascii() and w.isalpha() and w.islower()})
    return "".join(
        "".join(f" {word}{SCOWL_LEVELS.index(levels[word])}" for word in group) + "\n"
        for _, group in groupby(kept, key=lambda word: word[:OPENING])
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--notice", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    parser.add_argument("--out", type=Path, default=Path(EMBEDDED_FILE).parent)
    args = parser.parse_args()
    words = (args.package / "words.txt").read_text("utf-8").split()
    text = sections(words, lowest_levels(args.scowl))
    (args.out / "words.txt").write_bytes(text.encode("ascii"))
    (args.out / "LICENSE-word-list.txt").write_bytes((args.package / "license").read_bytes())
    (args.out / "LICENSE-scowl.txt").write_bytes(args.notice.read_bytes())
    print(f"{text.count(' '):,} words")


if __name__ == "__main__":
    main()
