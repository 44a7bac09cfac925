"""What makes a cover likely: the traits of its answers, and the price of each.

A cost is minus the logarithm of a likelihood, in whole hundredths so that every machine adds them
up alike. `python -m training.themes.fit` fits the prices to practice puzzles.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from wordtrace.solver.goals.strands.entries import Entry
from wordtrace.solver.goals.strands.knowledge import PLURALS

NAT = 100
"""The cost that makes something e times less likely."""

PRICES = {
    # each answer but the spangram, and its kind
    "answer": 787,
    "thing": -22,
    "things": -3,
    "noun": -46,
    "nouns": -38,
    "base": 64,
    "inflected": 218,
    "grammar": 475,
    "name": 136,
    "other": 253,
    "phrase": 489,
    "loose phrase": 400,
    "uncommon": 42,
    "rare": 36,
    "short": 76,
    # each word or phrase that is joined into the spangram
    "part": 1082,
    "part uncommon": 54,
    "part phrase": 21,
    "part name": 42,
    "part odd": 74,
    "part grammar": -289,
    # the spangram
    "too short": 40,
    "too long": 81,
    "many parts": 65,
    "grammar last": 178,
    "plural first": 128,
    "one example": 71,
    # how the answers go together; all but the first are for each point of likeness
    "mixed plurals": 114,
    "theme": -9,
    "spangram theme": -8,
    "part theme": -1,
}

Traits = dict[str, int]

_COMMON, _RARE = 16, 9
"""Familiarities. Above the first, an answer is no likelier; below the second, it falls faster."""

_COMMON_PART = 22
"""A spangram is ordinary speech, in which the commonest words are still the likeliest."""

_USUAL_SPANGRAM = range(8, 13)


def cost(traits: Mapping[str, np.ndarray]) -> np.ndarray:
    """The cost of each of several things, from how much each has of every trait."""
    return np.sum([PRICES[trait] * amounts for trait, amounts in traits.items()], axis=0)


def as_answer(entry: Entry) -> Traits:
    """The traits of an entry as an answer of its own."""
    is_phrase = len(entry.words) > 1
    return {
        "answer": 1,
        entry.kinds[-1]: 1,
        "phrase": is_phrase,
        "loose phrase": is_phrase and "grammar" in entry.kinds,
        "uncommon": max(0, _COMMON - entry.familiarity),
        "rare": max(0, _RARE - entry.familiarity),
        "short": len(entry.text) <= 4,
    }


def as_part(entry: Entry) -> Traits:
    """The traits of an entry as the spangram, or as a part of it."""
    return {
        "part": 1,
        "part uncommon": max(0, _COMMON_PART - entry.familiarity),
        "part phrase": len(entry.words) > 1,
        "part name": entry.kinds[-1] == "name",
        "part odd": entry.kinds[-1] in ("other", "inflected"),
        "part grammar": entry.kinds == ("grammar",),
    }


def as_spangram(parts: Sequence[Entry]) -> Traits:
    """The traits of a spangram beyond those of its parts.

    It names the theme, so is seldom just one example of it: a single thing, name or verb's form.
    """
    letters = sum(len(part.text) for part in parts)
    kinds = [kind for part in parts for kind in part.kinds]
    return {
        "too short": max(0, _USUAL_SPANGRAM[0] - letters),
        "too long": max(0, letters - _USUAL_SPANGRAM[-1]),
        "many parts": max(0, len(parts) - 2),
        "grammar last": kinds[-1] == "grammar",
        "plural first": sum(part.kinds[-1] in PLURALS for part in parts[:-1]),
        "one example": kinds in (["thing"], ["name"], ["inflected"]),
    }
