"""Builds the word lists from pinned packages: `python -m training.words [CODE...]`.

It needs Debian 12's apt with `deb-src` enabled, npm and pip. Downloads are kept in build/words.
"""

import argparse
from pathlib import Path

from training.words import english
from training.words.familiarity import familiarities, frequencies
from training.words.licences import licence_text, shared_texts
from training.words.packing import pack
from training.words.sifting import ordinary, without_slurs
from training.words.sources import SOURCES
from wordtrace.solver.language.language import ENGLISH, LANGUAGES, Language, language_named
from wordtrace.solver.language.stored import DATA, list_path

LONGEST = 16
"""No 4x4 board spells a longer word, so a longer one is kept only if it is in use."""


def built(language: Language) -> dict[str, int]:
    """The folded words of a language other than English, with their familiarity."""
    met, familiarity = frequencies(language), familiarities(language)
    entries: list[str] = []
    for source in SOURCES[language.code]:
        read = source.read(source.package)
        entries += filter(met.__contains__, read) if source.if_met else read
    words = without_slurs(ordinary(entries, language), language.code)
    return {w: familiarity.get(w, 0) for w in words if len(w) <= LONGEST or w in familiarity}


def write(language: Language, data: Path) -> None:
    """Write a language's lists and their licences into its folder under `data`."""
    folder = data / language.code
    folder.mkdir(parents=True, exist_ok=True)
    editions = english.editions() if language == ENGLISH else {"": built(language)}
    for edition, words in editions.items():
        path = folder / Path(list_path(language.code, edition)).name
        print(f"{path}: {len(words):,} words, {path.write_bytes(pack(words)):,} bytes", flush=True)
    sources = SOURCES.get(language.code, ())
    packages = [package for s in sources for package in (s.package, *s.consulted)]
    (folder / "LICENSE.txt").write_bytes(
        licence_text(language, packages or english.PACKAGES).encode()
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="languages to build (all)")
    parser.add_argument("--out", type=Path, default=Path(DATA), help="instead of the package")
    args = parser.parse_args()
    for code in args.codes or LANGUAGES:
        write(language_named(code), args.out)
    for name, text in shared_texts().items():
        (args.out / name).write_bytes(text.encode())


if __name__ == "__main__":
    main()
