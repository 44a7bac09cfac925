"""The user's choice of words: their own list, words to leave out, and everyday words only."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from wordtrace.solver.language.language import ENGLISH, Language
from wordtrace.solver.language.lexicon import EVERYDAY, Lexicon, embedded_lexicon
from wordtrace.solver.language.wordfile import FileName, read_words


class WordList:
    """A user's words, in memory."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = tuple(words)

    def entries(self) -> Sequence[str]:
        """The words as they were given."""
        return self._words

    def version(self) -> object:
        """A value that changes whenever the words do."""
        return None


@dataclass(frozen=True)
class WordFile(WordList):
    """A user's words, in a file that is read again once it has changed."""

    path: FileName
    may_be_empty: bool = False

    def entries(self) -> Sequence[str]:
        return read_words(self.path, self.may_be_empty)

    def version(self) -> object:
        if not os.path.isfile(self.path):
            return None
        status = os.stat(self.path)
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@dataclass(frozen=True)
class Vocabulary:
    """`words` replaces the embedded list. `common` keeps only everyday words."""

    words: WordList | None = None
    exclude: WordList | None = None
    common: bool = False

    def lexicon(self, language: Language = ENGLISH, edition: str = "") -> Lexicon:
        """The words to seek. `edition` names the part of the embedded list that a game uses."""
        versions = tuple(listed and listed.version() for listed in (self.words, self.exclude))
        return _prepared(self, language, edition, versions)


@lru_cache(maxsize=2)
def _prepared(chosen: Vocabulary, language: Language, edition: str, _versions: object) -> Lexicon:
    everyday = embedded_lexicon().narrowed(rarest=EVERYDAY) if chosen.common else None
    if chosen.words is None:
        lexicon = everyday or embedded_lexicon()
    else:
        listed = list(map(language.fold, chosen.words.entries()))
        lexicon = Lexicon.of(set(everyday.words()).intersection(listed) if everyday else listed)
    if chosen.exclude is None:
        return lexicon
    return lexicon.narrowed(map(language.fold, chosen.exclude.entries()))
