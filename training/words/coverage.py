"""Measures how many of a language's commonest words its list has. It needs `wordfreq` installed.

A count of running text also holds names, abbreviations and English. They are told apart without
any dictionary, so that the measure owes nothing to the lists' own sources.
"""

from functools import cache
from itertools import islice

import wordfreq

from training.words.sifting import listed
from wordtrace.solver.language.language import LANGUAGES, Language
from wordtrace.solver.language.lexicon import embedded_lexicon

COMMONEST = 5_000

ABROAD = 4
"""A word that is common in this many other languages is a name or an international word."""


def commonest_ordinary_words(language: Language) -> list[str]:
    """Folded words of three letters or more that are not common abroad, the commonest first."""
    others = [_common(code) for code in LANGUAGES if code != language.code]
    ordinary = (
        language.fold(word)
        for word in wordfreq.iter_wordlist(language.code, "small")
        if len(word) >= 3 and sum(word in common for common in others) < ABROAD
    )
    playable = (
        word
        for word in ordinary
        if not word.strip(language.alphabet) and not word.startswith(listed(language.code, "names"))
    )
    return list(islice(dict.fromkeys(playable), COMMONEST))


def coverage(language: Language) -> float:
    """The share of those words that the language's list has."""
    lexicon, words = embedded_lexicon(language), commonest_ordinary_words(language)
    return sum(lexicon.familiarity(word) is not None for word in words) / len(words)


@cache
def _common(code: str) -> frozenset[str]:
    """The words that a language uses at least once in a million."""
    return frozenset(wordfreq.iter_wordlist(code, "small"))
