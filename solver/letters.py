"""The one spelling in which tiles and words are compared."""

from unicodedata import normalize


def fold(text: str) -> str:
    """Lower case, with accents composed."""
    lower = normalize("NFC", text).lower()
    # Turkish İ lowers to two characters, and Greek Σ to either of two; a tile is one letter.
    return lower.replace("i\u0307", "i").replace("ς", "σ")


def spellings(tile: str) -> list[str]:
    """The letters that a tile adds to a word: two choices for an either/or, otherwise one."""
    return fold(tile).strip("-").split("/")
