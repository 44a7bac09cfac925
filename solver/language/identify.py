"""Tells the language of a user's word list, by looking up a sample of it in our own lists."""

from collections.abc import Sequence

from wordtrace.solver.language.language import ENGLISH, LIKELIEST_FIRST, OTHER, Language
from wordtrace.solver.language.lexicon import embedded_lexicon

SAMPLE = 200
"""So many words give a share to within a few hundredths, in a few milliseconds a language."""

WRITTEN = 0.95
"""The share of a list that must be in a language's letters. The rest are names and loans."""

KNOWN = 0.5
"""The share that our list must have. Close neighbours, such as Catalan and Spanish, share less."""

PLAINLY = 0.8
"""No other language is tried once our list has this share."""

LEAD = 3
"""Any language has a few plain words by chance, so it needs this many more than the likely one."""


def language_of(words: Sequence[str], likely: Language) -> Language:
    """The language of these lower-case words.

    Where none fits it is `OTHER`, but words without accents may as well be in the `likely` one.
    """
    sample = words[:: len(words) // SAMPLE + 1]
    known: dict[Language, int] = {}
    for language in dict.fromkeys([likely, *LIKELIEST_FIRST]):
        known[language] = _known(sample, language)
        if known[language] >= PLAINLY * len(sample):
            break
    best = max(known, key=known.__getitem__)
    fits = known[best] >= KNOWN * len(sample)
    if likely.script == ENGLISH.script and all(map(str.isascii, words)):
        return best if fits and known[best] >= known[likely] + LEAD else likely
    return best if fits else OTHER


def _known(sample: Sequence[str], language: Language) -> int:
    """How many of the words our list has, or none if they are not in the language's letters."""
    if language == OTHER or sum(map(language.writes, sample)) < WRITTEN * len(sample):
        return 0
    lexicon = embedded_lexicon(language)
    return sum(lexicon.familiarity(language.fold(word)) is not None for word in sample)
