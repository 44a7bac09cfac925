"""Expands a Hunspell dictionary into its inflected forms. It makes no compounds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_NO_WORD_ALONE = ("NEEDAFFIX", "ONLYINCOMPOUND", "CIRCUMFIX")
_NO_WORD_AT_ALL = ("FORBIDDENWORD", "KEEPCASE")
"""Dictionaries fix the case of symbols and abbreviations, such as km."""


class Affix(NamedTuple):
    """Replaces `strip` by `add` in a word that fits `condition`. The result has `flags`."""

    strip: str
    add: str
    flags: frozenset[str]
    condition: re.Pattern[str]


class Dictionary:
    """The rules in the lines of an `.aff` file, less those whose flags are `skipped`."""

    def __init__(self, aff: Iterable[str], skipped: Iterable[str] = ()) -> None:
        rows = [line.split() for line in aff if line.strip()]
        settings = {row[0]: row[1] for row in rows if len(row) > 1}
        self._flag_form = settings.get("FLAG")
        self._bound = {settings[name] for name in _NO_WORD_ALONE if name in settings}
        self._barred = {settings[name] for name in _NO_WORD_AT_ALL if name in settings}
        self._in_compounds = settings.get("ONLYINCOMPOUND")
        self._affixes: dict[tuple[str, str], list[Affix]] = defaultdict(list)
        self._crosses: set[tuple[str, str]] = set()
        for kind, flag, *fields in (row for row in rows if row[0] in ("PFX", "SFX")):
            if fields[0] in ("Y", "N") and fields[1].isdigit():
                if fields[0] == "Y":
                    self._crosses.add((kind, flag))
            elif flag not in skipped and (affix := self._affix(kind, *fields[:3])):
                self._affixes[kind, flag].append(affix)

    def words(self, dic: Iterable[str]) -> set[str]:
        """Every form of the entries in the lines of a `.dic` file."""
        words: set[str] = set()
        for line in dic:
            stem, _, flags = re.split(r"\t| \w\w:", line)[0].strip().partition("/")
            given = self._flags(flags.strip())
            if stem.isalpha() and not given & self._barred and self._in_compounds not in given:
                words.update(self._forms(stem, given))
        return words

    def _forms(self, stem: str, flags: frozenset[str]) -> Iterator[str]:
        forms = [(stem, flags, flags)]
        for flag, word, more in self._suffixed(stem, flags):
            prefixes = more | flags if ("SFX", flag) in self._crosses else more
            forms.append((word, more, prefixes))
            forms += [(longer, last, prefixes) for _, longer, last in self._suffixed(word, more)]
        for word, own, prefixes in forms:
            if not own & self._bound:
                yield word
            for flag in prefixes:
                if word == stem or ("PFX", flag) in self._crosses:
                    for affix in self._affixes.get(("PFX", flag), ()):
                        if affix.condition.match(word) and word.startswith(affix.strip):
                            yield affix.add + word[len(affix.strip) :]

    def _suffixed(self, word: str, flags: Iterable[str]) -> list[tuple[str, str, frozenset[str]]]:
        return [
            (flag, word.removesuffix(affix.strip) + affix.add, affix.flags)
            for flag in flags
            for affix in self._affixes.get(("SFX", flag), ())
            if word.endswith(affix.strip) and affix.condition.search(word)
        ]

    def _affix(self, kind: str, strip: str, add: str, condition: str = ".") -> Affix | None:
        """None for an affix that no tile spells, such as `l'`, or that only joins compounds."""
        add, _, flags = add.partition("/")
        strip, add = ("" if part == "0" else part for part in (strip, add))
        given = self._flags(flags)
        if (add and not add.isalpha()) or self._in_compounds in given or given & self._barred:
            return None
        pattern = condition.replace("-", r"\-") + ("$" if kind == "SFX" else "")
        return Affix(strip, add, given, re.compile(pattern))

    def _flags(self, text: str) -> frozenset[str]:
        if self._flag_form == "num":
            return frozenset(text.split(","))
        return frozenset(re.findall("..", text) if self._flag_form == "long" else text)
