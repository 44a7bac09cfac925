"""Tells the language of a user's word list, by looking up a sample of it in our own lists."""

from collections.abc import Sequence

from wordtrace.solver.language.language import LIKELIEST_FIRST, OTHER, Language
from wordtrace.solver.language.lexicon import embedded_lexicon

SAMPLE = 200
"""So many words give a share to within a few hundredths, in a few milliseconds a language."""

WRITTEN = 0.95
"""The share of a list that must be in a language's letters. The rest are names and loans."""

KNOWN = 0.5
"""The share that our list must have. Close neighbours, such as Catalan and Spanish, share less."""

PLAINLY = 0.8
"""No other language is tried once our list has this share."""


def language_of(words: Sequence[str], likely: Language) -> Language:
    """The language of these lower-case words.

    Where none fits it is `OTHER`, but words without accents may as well be in the `likely` one.
    """
    sample = words[:: len(words) // SAMPLE + 1]
    best, best_share = None, 0.0
    for language in dict.fromkeys([likely, *LIKELIEST_FIRST]):
        if language != OTHER and sum(map(language.writes, sample)) >= WRITTEN * len(sample) > 0:
            lexicon = embedded_lexicon(language)
            known = [lexicon.familiarity(language.fold(word)) is not None for word in sample]
            if (share := sum(known) / len(sample)) >= KNOWN and share > best_share:
                best, best_share = language, share
        if best_share >= PLAINLY:
            break
    return best or (likely if all(map(str.isascii, words)) and likely.script == "latin" else OTHER)
