"""What WordNet says of a word: its part of speech, whether it is a thing, and its phrases."""

from collections import defaultdict
from itertools import pairwise
from pathlib import Path

_PARTS = ("noun", "verb", "adj", "adv")
_THINGS = {5, 6, 8, 13, 17, 18, 19, 20, 27}
"""WordNet's files of animals, artifacts, body parts, food, objects, people, weather, plants and
substances."""

_INSULTS = {"ethnic_slur", "disparagement", "obscenity"}


class WordNet:
    """`parts[lemma]` holds its parts of speech. A lemma's words are joined by `_` or `-`.

    `insults` are spelled in letters alone, as tiles would spell them.
    """

    def __init__(self, folder: Path) -> None:
        def records(name: str) -> list[list[str]]:
            lines = (folder / name).read_text("utf-8").splitlines()
            return [line.split() for line in lines if not line.startswith(" ")]

        nouns = records("data.noun")
        things = {fields[0] for fields in nouns if int(fields[1]) in _THINGS}
        insults = _senses_used_as(nouns, _INSULTS)
        self.insults: set[str] = set()
        self.parts: dict[str, set[str]] = defaultdict(set)
        self.things: set[str] = set()
        for part in _PARTS:
            for lemma, _, count, *rest in records(f"index.{part}"):
                self.parts[lemma].add(part)
                senses = rest[-int(count) :] if part == "noun" else []
                if things.intersection(senses[:2]):
                    self.things.add(lemma)
                if insults.intersection(senses[:1] if lemma.isalpha() else senses):
                    joined = "".join(filter(str.isalpha, lemma))
                    self.insults |= {joined, joined + "s"}
        self._singulars = {plural: singular for plural, singular, *_ in records("noun.exc")}

    def singular(self, word: str) -> str | None:
        """The noun of which this is the plural, if there is one."""
        guesses = [self._singulars.get(word, "")]
        for plural, singular in (("s", ""), ("es", ""), ("ies", "y")):
            if word.endswith(plural) and not word.endswith("ss"):
                guesses.append(word.removesuffix(plural) + singular)
        return next((noun for noun in guesses if "noun" in self.parts.get(noun, ())), None)


def _senses_used_as(senses: list[list[str]], usages: set[str]) -> set[str]:
    """The senses that point, with `;u`, to a sense of one of these names."""
    marks = {(";u", fields[0]) for fields in senses if usages.intersection(fields[4:16:2])}
    return {fields[0] for fields in senses if marks.intersection(pairwise(fields))}
