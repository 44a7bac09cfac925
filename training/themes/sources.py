"""The packages that Strands' data is made from, and the notice that goes beside it."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from training.words.english import SCOWL
from training.words.familiarity import WORDFREQ
from training.words.licences import notice
from training.words.packages import debian

WORDNET = debian("wordnet-base", "1:3.0-37")
SPEECH = debian("pocketsphinx-en-us", "0.8+5prealpha+1-15", r"Files: \*\n.+?\n\n")

_PREFACE = """\
These files were made by `python -m training.themes.build` from the sources below. They are data
that comes with wordtrace, under the terms of those sources and not under wordtrace's own.

Meanings are derived from Explosion's word vectors in spaCy's en_core_web_lg 3.8.0, which are
dedicated to the public domain (CC0 1.0). Names and their familiarity are derived from wordfreq
by Robyn Speer, whose data is under the Creative Commons Attribution-ShareAlike 4.0 licence
(https://creativecommons.org/licenses/by-sa/4.0/), and from SCOWL. Kinds of words and phrases
are derived from WordNet, and more phrases from CMU Sphinx's English language model.
"""


def licence_text() -> str:
    """Our preface, then each package's own notice."""
    notices = (
        f"==== {package.name} {package.version} ====\n\n{notice(package)}\n"
        for package in (WORDFREQ, SCOWL, WORDNET, SPEECH)
    )
    return "\n".join([_PREFACE, *notices])


def dictionary_entries() -> set[str]:
    """SCOWL's American words and names, up to the size of a large dictionary, in lower case."""
    files = SCOWL.path("usr/share/dict/scowl").iterdir()
    return {
        entry.lower()
        for file in files
        if file.name.startswith(("english-", "american-")) and "abbreviations" not in file.name
        if int(file.suffix[1:]) <= 70
        for entry in file.read_text("latin-1").split()
    }


def word_vectors(model: Path, words: Iterable[str]) -> dict[str, np.ndarray]:
    """The vectors that a spaCy model's folder has for these words, or for them as names."""
    from spacy.vocab import Vocab

    vocab = Vocab().from_disk(model / "vocab")
    return {
        word: vocab.get_vector(spelling)
        for word in words
        for spelling in (word.title(), word)
        if vocab.has_vector(spelling)
    }


def grammar_words() -> set[str]:
    """Words such as "the" and "would", which say nothing of a subject."""
    from spacy.lang.en.stop_words import STOP_WORDS

    return set(STOP_WORDS)
