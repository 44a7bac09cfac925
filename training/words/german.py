"""German words, where a capital marks every noun and so cannot tell the names."""

import re
from unicodedata import normalize

from training.words.hunspell import Dictionary
from training.words.packages import Package, debian, debian_source

FRAMI = debian("hunspell-de-de-frami", "1:7.5.0-1", r"Files: dictionaries/de/de_\*_frami.+?\n\n")
IGERMAN = debian_source("igerman98", "20161207-11", "Documentation/Copyright")
"""The smaller dictionary that FRAMI extends. Its source keeps the names in files of their own."""

_NAME_FILES = ("abc", "abkuerz", "geografie", "infoabk", "marken", "namen", "orgabk", "vornamen")
_OTHER_FILES = ("compound", "end-compound", "middle-compound", "roemisch")
_PLURAL_FLAGS = set("EFNPRfpq")


def words(frami: Package) -> set[str]:
    """In lower case. A capitalised entry counts if it is known as a noun, or has a plural."""
    names, nouns = _sorted_stems()

    def is_word(entry: str) -> bool:
        stem, _, flags = entry.partition("/")
        if stem.islower() or stem in nouns:
            return True
        return stem not in names and bool(_PLURAL_FLAGS.intersection(flags))

    aff, dic = (
        frami.lines(f"usr/share/hunspell/de_DE_frami.{kind}", "latin-1") for kind in ("aff", "dic")
    )
    forms = Dictionary(aff).words(filter(is_word, dic))
    return {form.lower() for form in forms if form[1:].islower()}


def _sorted_stems() -> tuple[set[str], set[str]]:
    """IGERMAN's names, and its other entries. It writes ä as `a"` and ß as `sS`."""
    names: set[str] = set()
    others: set[str] = set()
    for path in IGERMAN.path("dicts").glob("*.txt"):
        text = re.sub("/.*|qq", "", path.read_text("latin-1"))
        stems = normalize("NFC", text.replace('"', "\u0308").replace("sS", "ß")).split()
        if not path.name.startswith(_OTHER_FILES):
            (names if path.name.startswith(_NAME_FILES) else others).update(stems)
    return names, others
