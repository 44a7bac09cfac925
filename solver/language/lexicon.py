"""A word list kept as text, in sections by the first three letters, and filtered by one regex."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from wordtrace.solver.language.language import ENGLISH

OPENING = 3
"""How many letters name a section. A shorter word is a section of its own."""

SCOWL_LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80, 95)
"""A word's commonness is stored as one digit: the place of its SCOWL level in this table."""

EVERYDAY = SCOWL_LEVELS.index(35)
RAREST = len(SCOWL_LEVELS) - 1

EMBEDDED_FILE = os.path.join(os.path.dirname(__file__), "data", "en", "words.txt")

_AFTER_A_WORD = "0123456789\r\n"


class Lexicon:
    """Folded words. Never changed once made, so threads may share it.

    A section is its words, each between a space and a digit of commonness: ` aah4 aahed7`.
    The embedded file is one section a line, so loading it builds nothing but the index.
    """

    def __init__(
        self, sections: dict[str, str], excluded: frozenset[str] = frozenset(), rarest: int = RAREST
    ) -> None:
        self._sections = sections
        self._excluded = excluded
        self._rarest = rarest

    @classmethod
    def of(cls, words: Iterable[str]) -> "Lexicon":
        """From folded words, in any order."""
        groups = defaultdict(list)
        for word in words:
            groups[word[:OPENING]].append(word)
        return cls({opening: f" {'0 '.join(group)}0" for opening, group in groups.items()})

    def narrowed(self, exclude: Iterable[str] = (), rarest: int = RAREST) -> "Lexicon":
        return Lexicon(self._sections, self._excluded.union(exclude), min(self._rarest, rarest))

    def candidates(self, letters: str, openings: Iterable[str], min_length: int) -> set[str]:
        """The words that have one of these openings and use no other letters than these."""
        text = "".join(filter(None, map(self._sections.get, openings)))
        if not text or min_length > len(text):
            return set()
        pattern = f" ([{re.escape(letters)}]{{{min_length},}}+)[0-{self._rarest}]"
        return set(re.findall(pattern, text)) - self._excluded

    def openings(self) -> Iterable[str]:
        return self._sections.keys()

    def words(self) -> list[str]:
        """Every word once, in alphabetical order."""
        listed = re.findall(f" ([^0-9]++)[0-{self._rarest}]", "".join(self._sections.values()))
        return sorted(word for word in dict.fromkeys(listed) if word not in self._excluded)

    def foreign_letters(self, tiles: Iterable[str]) -> list[str]:
        """The letters of these tiles that show them to be in another language than the list.

        A short list in the Latin alphabet may lack a Q or a Z by chance, so A to Z count as one.
        """
        text = ENGLISH.fold("".join(tiles))
        if any(re.search("[a-z]", opening) for opening in self._sections):
            text = re.sub("[a-z]+", "", text)
        letters = filter(str.isalpha, set(text))
        sections = self._sections.values()
        return sorted(letter for letter in letters if not any(letter in s for s in sections))


@cache
def embedded_lexicon() -> Lexicon:
    # Line by line, the file is copied once; read whole and split, it would be copied three times.
    with open(EMBEDDED_FILE, "rb", buffering=1 << 16) as file:
        lines = map(bytes.decode, file)
        return Lexicon({line[1 : 1 + OPENING].rstrip(_AFTER_A_WORD): line for line in lines})
