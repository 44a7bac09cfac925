"""The text in which a lexicon keeps its words.

A section holds words that begin alike, each between a space and one character whose code is its
familiarity. Its key is the words' first three letters, or the whole of a shorter word. A key with
too many words is a *fork*: its section holds only that word itself, if it is one, and the others
are under keys that are one letter longer.
"""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Set

OPENING = 3
"""How many letters name a section."""

MOST_FAMILIAR = 31
"""Familiarity is Zipf frequency times 4, or 0 if unknown. Its characters come before the space."""

ANY_LETTER = r"[^\0- ]"


class Sections(ABC):
    """Makes each section's text when it is first needed, and keeps it."""

    def __init__(self, keys: Set[str], forks: Set[str] = frozenset()) -> None:
        self.keys = keys
        self.forks = forks
        self._kept: dict[str, str] = {}

    @abstractmethod
    def text(self, key: str) -> str:
        """One section, with its words in alphabetical order."""

    def joined(self, keys: Iterable[str]) -> str:
        """The sections with these keys, end to end. Keys that name no section are passed over."""
        kept = self._kept
        present = [key for key in keys if key in self.keys]
        return "".join([kept.get(key) or kept.setdefault(key, self.text(key)) for key in present])

    def under(self, opening: str) -> str:
        """The section with this key and, if it is a fork, all those below it."""
        if opening in self.forks:
            return "".join(map(self.text, (key for key in self.keys if key.startswith(opening))))
        return self.text(opening) if opening in self.keys else ""

    def lacking(self, letters: Set[str]) -> Set[str]:
        """Which of these letters, all from outside the language's alphabet, no word has."""
        return letters


class ListedSections(Sections):
    """Any folded words. Each has the familiarity that it has in `known`, if it is there."""

    def __init__(self, words: Iterable[str], known: Sections | None = None) -> None:
        groups = defaultdict(list)
        for word in words:
            groups[word[:OPENING]].append(word)
        self._groups = {key: " ".join(group) for key, group in groups.items()}
        self._known = known
        super().__init__(frozenset(groups))

    def lacking(self, letters: Set[str]) -> Set[str]:
        groups = self._groups.values()
        return {letter for letter in letters if not any(letter in group for group in groups)}

    def text(self, key: str) -> str:
        words = sorted(dict.fromkeys(self._groups[key].split(" ")))
        if self._known is None:
            return " " + "\0 ".join(words) + "\0"
        marks = dict(re.findall(f" ({ANY_LETTER}++)([^\\0])", self._known.under(key)))
        return "".join([" " + word + marks.get(word, "\0") for word in words])
