"""Leaves out what no game takes: names, abbreviations, numerals and slurs."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from wordtrace.solver.language.language import Language

LISTS = Path(__file__).parent / "lists"

SHORTEST = 2

_VOWEL = "[aeiouyäöüåæøąęóαεηιουωаеиоуыэюя]"
_NUMERAL = "m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})"


@cache
def listed(code: str, heading: str) -> tuple[str, ...]:
    """The entries under a `[heading]` of a language's file in `lists/`, if it has them."""
    path = LISTS / f"{code}.txt"
    text = re.sub("#.*", "", path.read_text("utf-8")) if path.exists() else ""
    section = re.search(rf"^\[{heading}\]$(.*?)(^\[\w+\]$|\Z)", text, re.MULTILINE | re.DOTALL)
    return tuple(section[1].split()) if section else ()


def without_slurs(words: Iterable[str], code: str) -> set[str]:
    """These folded words, less those that a pattern under `[slurs]` matches whole."""
    is_slur = re.compile("|".join(listed(code, "slurs"))).fullmatch
    return {word for word in words if not is_slur(word)}


def ordinary(entries: Iterable[str], language: Language) -> set[str]:
    """The folded words among a spelling dictionary's entries.

    An entry with a capital is a name. One without a vowel, or that reads as a Roman numeral, is
    kept only if it is listed under `[added]`.
    """
    text = language.fold("\n".join(filter(str.islower, entries)))
    playable = rf"^(?=.*{_VOWEL})(?!{_NUMERAL}$)[{language.alphabet}]{{{SHORTEST},}}$"
    words = {found[0] for found in re.finditer(playable, text, re.MULTILINE)}
    words.difference_update(listed(language.code, "abbreviations"))
    return words.union(listed(language.code, "added"))
