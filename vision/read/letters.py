"""Turns the odds of each shape and accent into one capital of a script."""

import numpy as np

from wordtrace.vision.alphabet import ACCENTED, ACCENTS, SCRIPTS, with_accent
from wordtrace.vision.reading import Guess
from wordtrace.vision.scripts import STRAY_SHAPE, Writing
from wordtrace.vision.slicing import Floats

RARE_LETTER = 0.15
"""Accents and ligatures are this much rarer in games than in training."""


def _prior(capital: str, accent: str) -> float:
    if accent and capital not in ACCENTED[accent]:
        return 0
    letter = with_accent(capital, accent)
    return RARE_LETTER if letter in "ÆŒß" or (accent and letter != "Й") else 1


_PRIORS = {
    script: np.array([[_prior(capital, accent) for accent in ACCENTS] for capital in capitals])
    for script, capitals in SCRIPTS.items()
}


def best_letter(letters: Floats, accents: Floats, writing: Writing) -> Guess:
    """The likeliest letter with its accent. If the `letters`' odds are all tiny, it is unsure."""
    odds = letters[:, None] * accents * _PRIORS[writing.script]
    capital, accent = divmod(int(odds.argmax()), len(ACCENTS))
    text = with_accent(SCRIPTS[writing.script][capital], ACCENTS[accent])
    stray = STRAY_SHAPE * max(0, 1 - letters.sum())
    return Guess(
        text, min(writing.certainty, float(odds[capital, accent] / (odds.sum() + stray + 1e-12)))
    )
