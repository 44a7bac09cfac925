"""Writes a word list in the form that `solver/language/stored.py` describes and reads."""

import struct
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby

from wordtrace.solver.language.sections import OPENING
from wordtrace.solver.language.stored import HEADER, SIGNATURE

SMALL_LIST = 300_000
"""A list of up to so many words needs no forks: a board's sections are quickly read whole."""

SECTION_WORDS = 400
"""A longer section forks. Shorter ones would save reading, but lengthen the index."""

PARADIGM_LETTERS = 200_000
"""The paradigms are read at every start, so their text is kept to what takes a millisecond."""

MOST_ENDINGS = 150
"""Larger sets of endings are hardly ever shared."""

FEWEST_USES = 4
"""A paradigm that fewer stems share takes more room than it saves."""

Paradigm = tuple[str, bool]
"""Endings divided by spaces, and whether any of their words has a familiarity."""

_BARE: tuple[Paradigm, ...] = (("", False), ("", True))


def pack(familiarity: Mapping[str, int]) -> bytes:
    """The file for these folded words. The same words always give the same bytes."""
    words = sorted(familiarity)
    longest = SECTION_WORDS if len(words) > SMALL_LIST else len(words)
    forks: list[str] = []
    sections = dict(_sections(words, OPENING, longest, forks))
    paradigms = _paradigms(sections, familiarity)
    kinds = {paradigm: chr(number) for number, paradigm in enumerate(paradigms)}
    stored = []
    for key, group in sections.items():
        stems = list(_stems(group, len(key), familiarity, kinds))
        marks = (
            chr(familiarity[w]) for _, (_, marked), members in stems if marked for w in members
        )
        fields = (
            " ".join(stem[len(key) :] for stem, _, _ in stems),
            "".join(kinds[paradigm] for _, paradigm, _ in stems),
            "".join(marks),
        )
        stored.append("|".join(fields).encode())
    index = "\n".join([" ".join(sections), " ".join(forks), "|".join(map(_template, paradigms))])
    size = len(index.encode())
    start = HEADER.size + 4 * (len(stored) + 1) + size
    ends = struct.pack(f"<{len(stored) + 1}I", *accumulate(map(len, stored), initial=start))
    return b"".join([HEADER.pack(SIGNATURE, len(stored), size), ends, index.encode(), *stored])


def _sections(
    words: Sequence[str], length: int, longest: int, forks: list[str]
) -> Iterator[tuple[str, list[str]]]:
    """Each key with its words. Keys that fork are added to `forks`."""
    for key, group in _by_beginning(words, length):
        if len(group) > longest:
            forks.append(key)
            yield from _sections(group, length + 1, longest, forks)
        else:
            yield key, group


def _paradigms(sections: Mapping[str, list[str]], familiarity: Mapping[str, int]) -> list[Paradigm]:
    """The paradigms worth storing, the most used first."""
    counts: Counter[Paradigm] = Counter()

    def count(words: list[str], length: int) -> None:
        length = _shared_length(words, length)
        if len(words) <= MOST_ENDINGS:
            counts[_paradigm(words, length, familiarity)] += 1
        for _, group in _by_beginning(words, length + 1):
            if len(group) > 1:
                count(group, length + 1)

    for key, group in sections.items():
        count(group, len(key))
    chosen, letters = dict.fromkeys(_BARE), 0
    for paradigm, uses in counts.most_common():
        if uses < FEWEST_USES or letters > PARADIGM_LETTERS:
            break
        chosen[paradigm] = None
        letters += len(_template(paradigm))
    return list(chosen)


def _stems(
    words: list[str], length: int, familiarity: Mapping[str, int], kinds: Mapping[Paradigm, str]
) -> Iterator[tuple[str, Paradigm, list[str]]]:
    """Cover words that share `length` letters, in order, with stems and their paradigms."""
    length = _shared_length(words, length)
    if len(words) <= MOST_ENDINGS and (paradigm := _paradigm(words, length, familiarity)) in kinds:
        yield words[0][:length], paradigm, words
    else:
        for beginning, group in _by_beginning(words, length + 1):
            yield from _stems(group, len(beginning), familiarity, kinds)


def _paradigm(words: list[str], length: int, familiarity: Mapping[str, int]) -> Paradigm:
    return " ".join([word[length:] for word in words]), any(map(familiarity.get, words))


def _template(paradigm: Paradigm) -> str:
    endings, marked = paradigm
    mark = "%s" if marked else "\0"
    return "".join(f" *{ending}{mark}" for ending in endings.split(" "))


def _shared_length(words: list[str], length: int) -> int:
    """How many letters begin all of these sorted words, which share at least `length`."""
    first, last = words[0], words[-1]
    while length < len(first) and first[length] == last[length]:
        length += 1
    return length


def _by_beginning(words: Sequence[str], length: int) -> Iterator[tuple[str, list[str]]]:
    return ((key, list(group)) for key, group in groupby(words, lambda word: word[:length]))
