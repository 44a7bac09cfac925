"""The classes that the models tell apart, in the order of their outputs."""

import string
import unicodedata

KINDS = ("nothing", "letter", "string")
CAPITALS = (*string.ascii_uppercase, "Æ", "Œ", "ß")
LETTERS = (*CAPITALS, *string.ascii_lowercase)

STROKE = "\u0338"
ACCENTED = {
    "": "",
    "\u0301": "AEIOUYCNSZ",  # acute
    "\u0300": "AEIOU",  # grave
    "\u0302": "AEIOU",  # circumflex
    "\u0308": "AEIOU",  # diaeresis
    "\u0303": "ANO",  # tilde
    "\u030a": "AU",  # ring
    "\u0327": "CS",  # cedilla
    "\u0328": "AE",  # ogonek
    "\u030c": "CERSZN",  # caron
    "\u0307": "ZIE",  # dot
    "\u0306": "AG",  # breve
    "\u030b": "OU",  # double acute
    STROKE: "LO",
}
"""Each accent, and the capitals that take it."""
ACCENTS = tuple(ACCENTED)
_STROKED = {"L": "Ł", "O": "Ø"}

DIE_FACES = (*string.ascii_uppercase, "Qu", "Th", "He", "In", "Er", "An")
STRING_SYMBOLS = "_" + string.ascii_uppercase + "-/"
"""`_` is the blank between symbols."""

MARKS = ("nothing", "number", "DL", "TL", "DW", "TW")
BADGES = MARKS[2:]

TILE_HEADS = {
    "kind": len(KINDS),
    "letter": len(LETTERS),  # given that the tile is upright
    "accent": len(ACCENTS),
    "face": len(DIE_FACES),  # at any quarter turn
    "turn": 4,  # quarter turns anticlockwise
    "die": 2,  # a screen's tile, or a die
    "place": 3,  # the letter's x and y in letter heights, and its log size
}
MARK_HEADS = {"mark": len(MARKS), "tens": 10, "ones": 10}


def with_accent(capital: str, accent: str) -> str:
    """The single character for a capital under an accent that it takes."""
    return _STROKED[capital] if accent == STROKE else unicodedata.normalize("NFC", capital + accent)


def head_slices(heads: dict[str, int]) -> dict[str, slice]:
    """Where each head lies in a model's output row."""
    slices, start = {}, 0
    for name, size in heads.items():
        slices[name] = slice(start, start + size)
        start += size
    return slices
