"""A language: its letters, and the one spelling in which its tiles and words are compared."""

from dataclasses import dataclass
from string import ascii_lowercase
from unicodedata import normalize

from wordtrace.solver.errors import WrongCall


@dataclass(frozen=True)
class Language:
    """`code` names its folder of data. `alphabet` holds its letters, in lower case."""

    code: str
    name: str
    alphabet: str

    def fold(self, text: str) -> str:
        """Spell text as tiles and words are compared: in lower case, with accents composed."""
        lower = normalize("NFC", text).lower()
        # Turkish İ lowers to two characters, and Greek Σ to either of two; a tile is one letter.
        return lower.replace("i\u0307", "i").replace("ς", "σ")

    def spellings(self, tile: str) -> list[str]:
        """The letters that a tile adds to a word: two choices for an either/or, otherwise one."""
        return self.fold(tile).strip("-").split("/")


ENGLISH = Language("en", "English", ascii_lowercase)

LANGUAGES = {language.code: language for language in (ENGLISH,)}


def language_named(code: str) -> Language:
    if code not in LANGUAGES:
        raise WrongCall(f"{code[:40]!r} is not a language; choose from {', '.join(LANGUAGES)}")
    return LANGUAGES[code]
