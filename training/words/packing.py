"""Writes a word list in the form that `solver/language/stored.py` describes and reads."""

import struct
from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby

from wordtrace.solver.language.sections import OPENING
from wordtrace.solver.language.stored import HEADER, SIGNATURE

SMALL_LIST = 300_000
"""A list of up to so many words needs no forks: a board's sections are quickly read whole."""

SECTION_WORDS = 200
"""A longer section forks. Shorter ones would save reading, but split stems from their endings."""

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
    sections, branches = _sections(words, SECTION_WORDS if len(words) > SMALL_LIST else len(words))
    paradigms = _paradigms(sections, familiarity)
    kinds = {paradigm: chr(number) for number, paradigm in enumerate(paradigms)}
    numbers = {key: number for number, key in enumerate(sections)}
    stored = []
    for key, group in sections.items():
        text = _section_text(key, group, familiarity, kinds)
        if keys := branches.get(key):
            letters = "".join(branch[-1] for branch in keys)
            forking = "".join(branch[-1] for branch in keys if branch in branches)
            text = f"{numbers[keys[0]]} {letters} {forking}\n{text}"
        stored.append(text.encode())
    openings = [key for key in sections if len(key) <= OPENING]
    lines = (
        " ".join(openings),
        " ".join(filter(branches.get, openings)),
        "|".join(map(_template, paradigms)),
    )
    index = "\n".join(lines).encode()
    start = HEADER.size + 4 * (len(stored) + 1) + len(index)
    ends = struct.pack(f"<{len(stored) + 1}I", *accumulate(map(len, stored), initial=start))
    return b"".join([HEADER.pack(SIGNATURE, len(stored), len(index)), ends, index, *stored])


def _sections(words: list[str], longest: int) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """Each key's words, the shortest keys first, and each fork's branches."""
    sections, branches = {}, {}
    waiting = deque(_by_beginning(words, OPENING))
    while waiting:
        key, group = waiting.popleft()
        if len(group) > longest:
            below = [pair for pair in _by_beginning(group, len(key) + 1) if pair[0] != key]
            branches[key] = [branch for branch, _ in below]
            waiting += below
            group = [key] if group[0] == key else []
        sections[key] = group
    return sections, branches


def _section_text(
    key: str, words: list[str], familiarity: Mapping[str, int], kinds: Mapping[Paradigm, str]
) -> str:
    stems = list(_stems(words, len(key), familiarity, kinds)) if words else []
    marked_words = (word for _, (_, marked), members in stems if marked for word in members)
    fields = (
        " ".join(stem[len(key) :] for stem, _, _ in stems),
        "".join(kinds[paradigm] for _, paradigm, _ in stems),
        "".join(chr(familiarity[word]) for word in marked_words),
    )
    return "|".join(fields)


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
        if group:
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
