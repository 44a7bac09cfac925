"""German words, where a capital marks every noun and so cannot tell the names."""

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
    """In lower case: IGERMAN's words, and FRAMI's that have no capital or have a plural."""
    names, entries = _igerman_entries()
    aff, dic = (
        frami.lines(f"usr/share/hunspell/de_DE_frami.{kind}", "latin-1") for kind in ("aff", "dic")
    )
    for entry in dic:
        stem, _, flags = entry.partition("/")
        if stem.islower() or (stem not in names and _PLURAL_FLAGS.intersection(flags)):
            entries.append(entry)
    # An abbreviation keeps its further capitals, and is sifted out with the names.
    return Dictionary(aff).words(entry[:1].lower() + entry[1:] for entry in entries)


def _igerman_entries() -> tuple[set[str], list[str]]:
    """Its names, and its other entries with their flags. It writes ä as `a"` and ß as `sS`."""
    names: set[str] = set()
    others: list[str] = []
    for path in IGERMAN.path("dicts").glob("*.txt"):
        text = path.read_text("latin-1").replace("qq", "").replace('"', "\u0308")
        entries = [line.partition("/") for line in normalize("NFC", text).splitlines()]
        entries = [(stem.replace("sS", "ß"), slash, flags) for stem, slash, flags in entries]
        if path.name.startswith(_NAME_FILES):
            names.update(stem for stem, _, _ in entries)
        elif not path.name.startswith(_OTHER_FILES):
            others += map("".join, entries)
    return names, others
