"""The rows of numbers that say what a patch shows."""

from wordtrace.vision import alphabet

IGNORE = -100
"""A label that no loss is taken on."""
LONGEST_STRING = 5
"""Symbols in a string's row, which is filled out with blanks."""
MOST_MARKS = 3
"""Marks in a cell's row: a value, a hint and a badge."""

_PARTS = {
    alphabet.with_accent(base, accent): (base, accent)
    for accent, bases in alphabet.ACCENTED.items()
    for base in bases
}
NO_TILE: list[float] = [0, IGNORE, IGNORE, IGNORE, IGNORE, IGNORE, 0, 0, 0]
"""A tile's labels are its kind, shape, accent, face, die and hidden, then its place."""


def tile_classes(text: str) -> tuple[int, int, int, int]:
    """Kind, shape, accent and die face."""
    faces = alphabet.DIE_FACES
    if len(text) > 1:
        face = "Qu" if text == "QU" else text
        return 2, IGNORE, IGNORE, faces.index(face) if face in faces else IGNORE
    base, accent = _PARTS.get(text.upper(), (text, ""))
    shape = alphabet.shape_of(base.lower() if text.islower() else base)
    face = alphabet.SHAPES[shape]
    return 1, shape, alphabet.ACCENTS.index(accent), faces.index(face) if face in faces else IGNORE
