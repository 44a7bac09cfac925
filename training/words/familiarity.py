"""How familiar each word is, from `wordfreq`'s counts of everyday text."""

import gzip
from collections import defaultdict
from math import log10

import msgpack

from training.words.packages import pypi
from wordtrace.solver.language.language import Language
from wordtrace.solver.language.sections import MOST_FAMILIAR

WORDFREQ = pypi("wordfreq", "3.1.1")

STEPS_PER_ZIPF = 4


def frequencies(language: Language) -> dict[str, float]:
    """Each word's share of running text, the commonest first, spelled as the text has it."""
    path = WORDFREQ.path(f"wordfreq/data/large_{language.code}.msgpack.gz")
    if not path.exists():
        path = path.with_name(path.name.replace("large", "small"))
    _header, *bands = msgpack.unpackb(gzip.decompress(path.read_bytes()))
    # Each band is a hundredth of a power of ten rarer than the one before.
    return {word: 10 ** (-rank / 100) for rank, band in enumerate(bands) for word in band}


def familiarities(language: Language) -> dict[str, int]:
    """Zipf frequency times four, for each folded word. Spellings that fold alike add up."""
    shares: dict[str, float] = defaultdict(float)
    for word, share in frequencies(language).items():
        shares[language.fold(word)] += share
    return {
        word: min(MOST_FAMILIAR, round(STEPS_PER_ZIPF * log10(share * 1e9)))
        for word, share in shares.items()
    }
