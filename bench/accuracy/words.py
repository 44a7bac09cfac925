"""Scores the word lists against what games showed, and the language told for each picture."""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from training.words.coverage import coverage
from wordtrace.options import Options
from wordtrace.pipeline import solve_picture, solve_typed
from wordtrace.solver.errors import NoBoard
from wordtrace.solver.language.language import ENGLISH, LANGUAGES
from wordtrace.solver.language.lexicon import embedded_lexicon
from wordtrace.vision.loading import load


def word_blitz(cases: Path) -> None:
    """Print how far our words of three letters or more agree with those that the game listed."""
    ours = theirs = both = 0
    for case in _lines(cases):
        solution = solve_typed(case["board"], Options(game="word-blitz", min_length=3))
        found = {word.word for word in solution.words}
        listed = {word for word in case["words"].split() if len(word) >= 3}
        ours, theirs, both = ours + len(found), theirs + len(listed), both + len(found & listed)
    print(f"Word Blitz: {both / ours:.2%} of our {ours:,} words are the game's, ", end="")
    print(f"and {both / theirs:.2%} of its {theirs:,} are ours")


def wordament(folder: Path) -> None:
    """Print how our count of words differs from the total in each Wordament label's note."""
    errors = []
    for label in _lines(folder / "labels.jsonl"):
        total = re.search(r"game total [^/]+/ (\d+)", label.get("note") or "")
        if label["game"] == "wordament" and total:
            count = len(solve_typed(label["rows"], Options(game="wordament")).words)
            errors.append(count / int(total[1]) - 1)
    if errors:
        mean = sum(map(abs, errors)) / len(errors)
        spread = f"{min(errors):+.0%} to {max(errors):+.0%}"
        print(f"Wordament: {mean:.1%} from its {len(errors)} totals on average ({spread})")


def languages_told(folder: Path) -> None:
    """Print the language told for each group of pictures, and name those that need a look."""
    told: Counter[tuple[str, str, str, bool]] = Counter()
    for label in _lines(folder / "labels.jsonl"):
        if label["rows"] is None:
            continue
        try:
            solution = solve_picture(load(folder / label["file"]), Options(ocr="builtin"))
        except NoBoard:
            continue
        warned = any(warning.kind == "language" for warning in solution.warnings)
        plain = all(tile.isascii() for row in label["rows"] for tile in row)
        evidence = "values" if label.get("values") else "none" if plain else "letters"
        told[label["lang"], evidence, solution.language, warned] += 1
        english = label["lang"] == ENGLISH.code
        wrong = solution.language != label["lang"]
        if (warned or wrong) if english else (wrong and not warned and evidence != "none"):
            print(f"{label['file']}: {label['lang']} told as {solution.language}, {warned=}")
    print(f"\n| Language in {folder.name} | Evidence | Told | Warned | Pictures |\n{'|---' * 5}|")
    for (language, evidence, code, warned), count in sorted(told.items()):
        print(f"| {language} | {evidence} | {code} | {'yes' if warned else 'no'} | {count} |")


def lists() -> None:
    """Print each list's size, and how many of its language's commonest words it has."""
    print(f"\n| List | Words | Of the 5,000 commonest ordinary words |\n{'|---' * 3}|")
    for language in LANGUAGES.values():
        count = sum(text.count(" ") for text in embedded_lexicon(language).word_text())
        print(f"| {language.code} | {count:,} | {coverage(language):.1%} |")


def _lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.accuracy.words", description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="pictures with a labels.jsonl")
    parser.add_argument("--word-blitz", type=Path, metavar="FILE", help="boards with their words")
    parser.add_argument("--lists", action="store_true", help="also describe each language's list")
    args = parser.parse_args()
    if args.word_blitz:
        word_blitz(args.word_blitz)
    for folder in args.folders:
        wordament(folder)
        languages_told(folder)
    if args.lists:
        lists()


if __name__ == "__main__":
    main()
