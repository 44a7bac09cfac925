"""The embedded reader: turns the tile model's odds into tiles."""

import numpy as np

from wordtrace.solver.board import HOLE, Cell
from wordtrace.vision import alphabet
from wordtrace.vision.find.survey import Survey
from wordtrace.vision.glimpse import Glimpse, Glimpses, glimpse, pooled
from wordtrace.vision.read.strings import read_strings, string_odds
from wordtrace.vision.reading import Guess
from wordtrace.vision.slicing import Floats, Pyramid

SETTLED = 0.995
"""A confidence past which more looks would change nothing."""
ZOOMS = (0.88, 1.0, 1.14)
RARE_LETTER = 0.15
"""Accents and ligatures are this much rarer in games than in training."""
RARE_CASE = 0.002
"""How often a letter is not in the case of the rest of its board."""
MISSPELT = 0.01
"""How often the string model gives a die's pair no chance from any side."""
FACES_ON_STANDARD_DICE = dict(
    zip(
        alphabet.DIE_FACES,
        (
            6,
            2,
            2,
            3,
            11,
            2,
            2,
            5,
            6,
            1,
            1,
            4,
            2,
            6,
            7,
            2,
            0.3,
            5,
            6,
            9,
            3,
            2,
            3,
            1,
            3,
            1,
            1,
            *[0.3] * 5,
        ),
        strict=True,
    )
)
"""Of the 96 faces of the sixteen dice; other editions' faces count as a fraction of one."""

_FACE_PRIOR = np.sqrt(list(FACES_ON_STANDARD_DICE.values()))
_CAPITALS = len(alphabet.CAPITALS)
_LETTER_PRIOR = np.array([1] * 26 + [RARE_LETTER] * (_CAPITALS - 26))
_ACCENT_PRIOR = np.array(
    [
        [
            RARE_LETTER * (capital in bases) if accent else 1
            for accent, bases in alphabet.ACCENTED.items()
        ]
        for capital in alphabet.CAPITALS
    ]
)


def read_tiles(picture: Pyramid, survey: Survey, turn: int | None) -> dict[Cell, Guess]:
    """Each cell's tile. `turn` is the letters' common quarter turn, or None for thrown dice."""
    holes = {cell: Guess(HOLE, 1 - look.presence) for cell, look in survey.cells.items()}
    return holes | (
        _read_dice(picture, survey) if turn is None else _read_upright(picture, survey, turn)
    )


def _read_upright(picture: Pyramid, survey: Survey, turn: int) -> dict[Cell, Guess]:
    lattice, looks = survey.lattice, survey.tiles()
    centres = survey.centres()
    if turn:
        looks = glimpse(picture, lattice, centres, turn)
    cases = _case_weights(looks)
    doubted = {
        cell: centres[cell]
        for cell, look in looks.items()
        if _letter(look, cases).confidence < SETTLED
    }
    again = [glimpse(picture, lattice, doubted, turn, zoom) for zoom in ZOOMS]
    looks |= {cell: pooled([more[cell] for more in again]) for cell in doubted}
    guesses = {cell: _letter(look, cases) for cell, look in looks.items()}
    long = {cell: centres[cell] for cell, look in looks.items() if look.is_long}
    for cell, guess in read_strings(picture, lattice, long, turn).items():
        guesses[cell] = Guess(guess.text, guess.confidence * float(looks[cell].odds["kind"][2]))
    return guesses


def _case_weights(looks: Glimpses) -> tuple[float, float]:
    """The weights of capitals and small letters, so that l is never I, nor I ever l."""
    small = np.mean([look.odds["letter"][_CAPITALS:].sum() for look in looks.values()])
    return (RARE_CASE, 1) if small > 0.5 else (1, RARE_CASE)


def _letter(look: Glimpse, cases: tuple[float, float]) -> Guess:
    letters = look.odds["letter"][:_CAPITALS] * cases[0]
    letters[:26] += look.odds["letter"][_CAPITALS:] * cases[1]
    odds = (letters * _LETTER_PRIOR)[:, None] * look.odds["accent"] * _ACCENT_PRIOR
    capital, accent = np.unravel_index(odds.argmax(), odds.shape)
    text = alphabet.with_accent(alphabet.CAPITALS[capital], alphabet.ACCENTS[accent])
    return Guess(text, float(odds.max() / odds.sum() * look.odds["kind"][1]))


def _read_dice(picture: Pyramid, survey: Survey) -> dict[Cell, Guess]:
    """Look at each die from all four sides."""
    centres = survey.centres()
    sides = [glimpse(picture, survey.lattice, centres, turn) for turn in range(4)]
    guesses = {cell: _face([side[cell] for side in sides]) for cell in centres}
    long = {
        cell: centres[cell] for cell in centres if pooled([side[cell] for side in sides]).is_long
    }
    texts = [string_odds(picture, survey.lattice, long, turn) for turn in range(4)]
    for cell in long:
        guesses[cell] = _pair(
            pooled([side[cell] for side in sides]), [text[cell] for text in texts]
        )
    return guesses


def _pair(look: Glimpse, texts: list[dict[str, float]]) -> Guess:
    """A two-letter face, by both the tile model and the string model's view from each side."""
    pairs = alphabet.DIE_FACES[26:]
    spelt = np.array([max(text.get(pair.upper(), 0) for text in texts) for pair in pairs])
    odds = (look.odds["face"] * _FACE_PRIOR)[26:] * (spelt + MISSPELT)
    return Guess(pairs[odds.argmax()], float(odds.max() / odds.sum() * look.odds["kind"][2]))


def _face(sides: list[Glimpse]) -> Guess:
    look = pooled(sides)
    odds: Floats = (look.odds["face"] * _FACE_PRIOR)[:26]
    text = alphabet.DIE_FACES[odds.argmax()]
    confidence = float(odds.max() / odds.sum() * look.odds["kind"][1])
    upright = max(sides, key=lambda side: side.odds["turn"][0])
    letter = _letter(upright, (1, 0))
    if not letter.text.isascii() and letter.confidence > SETTLED:  # a foreign edition
        return Guess(letter.text, letter.confidence * min(1.0, 2 * upright.odds["turn"][0]))
    return Guess(text, confidence)
