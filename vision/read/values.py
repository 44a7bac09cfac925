"""Turns the numbers printed on tiles into their values before any bonus."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from wordtrace.solver.board import BONUSES, Cell
from wordtrace.vision.slicing import Floats

PRINTED_ON = 0.7
"""The share of tiles that must carry a number for the numbers to be values."""
ODD_TILE = 0.003
"""How often a tile is worth other than the rest with its letter, as a themed one is."""
MISREAD = 5e-5
"""How often the mark model is sure of one number when it is a given other."""
HINT_PENALTY = 3.0
"""Log odds against numbers that differ between tiles of one letter, as hint counts do."""
NO_MULTIPLE = 1e-6
"""The probability left to a value whose multiple has too many digits to be printed."""
NEGLIGIBLE = 1e-3
"""An account this much less likely than the best cannot change a value or a doubt."""

_TINY = 1e-300
_NUMBERS = np.arange(100)
_ANY_VALUE = (_NUMBERS > 0) / (_NUMBERS + 1.0) ** 1.5
_ANY_VALUE[_NUMBERS > 10] /= 4
_ANY_VALUE[[12, 20]] *= 8
_ANY_VALUE /= _ANY_VALUE.sum()


class ValueTable(NamedTuple):
    """A game's `values` by lower-case letter, and how often one of them is `wrong`."""

    values: Mapping[str, int]
    wrong: float


def tile_values(
    tiles: Mapping[Cell, str],
    numbers: Mapping[Cell, Floats],
    bonus: Mapping[Cell, str],
    tables: Sequence[ValueTable],
) -> dict[Cell, tuple[int, float]]:
    """Each tile's value and the confidence in it; nothing if the numbers are not values.

    Tiles of one letter share a value, a known table makes faint numbers legible, and the numbers
    on DL and TL may be multiplied already. Every such account is weighed by how well it fits.
    """
    if not numbers or np.mean([odds.sum() > 0.5 for odds in numbers.values()]) < PRINTED_ON:
        return {}
    cells = list(numbers)
    printed = np.array([numbers[cell] for cell in cells]) * (_NUMBERS > 0)
    printed = printed / (printed.sum(axis=1, keepdims=True) + 1e-12) + MISREAD
    factors = np.array([[BONUSES[bonus[cell]][0] if cell in bonus else 1] for cell in cells])
    divided = np.take_along_axis(
        np.pad(printed, ((0, 0), (0, len(_NUMBERS) * (factors.max() - 1)))), _NUMBERS * factors, 1
    )
    texts, letter_of = np.unique([tiles[cell] for cell in cells], return_inverse=True)
    priors = _priors(texts.tolist(), tables)
    views = [printed, divided + NO_MULTIPLE] if factors.max() > 1 else [printed]
    supports = np.array([_support(seen) for seen in views])
    twins = np.arange(len(texts))[:, None] == letter_of
    joint = priors * np.exp(twins @ np.log(supports))[:, None]  # (view, table, letter, value)
    fits = np.log(joint.sum(axis=-1) + _TINY).sum(axis=-1)
    if np.log(printed @ _ANY_VALUE).sum() - HINT_PENALTY > fits.max():
        return {}
    # Together the tables are as likely as a game that is not known, however many there are.
    weights = np.exp(fits - fits.max()) / np.array([1] + [len(tables)] * len(tables))
    odds = np.zeros_like(printed)
    for view, table in zip(*np.nonzero(weights > NEGLIGIBLE * weights.max()), strict=True):
        from_twins = _shares(joint[view, table, letter_of] / supports[view] + _TINY)
        expected = (1 - ODD_TILE) * from_twins + ODD_TILE * _ANY_VALUE
        odds += weights[view, table] * _shares(views[view] * expected)
    return {
        cell: (int(row.argmax()), float(row.max()))
        for cell, row in zip(cells, _shares(odds), strict=True)
    }


def _priors(texts: list[str], tables: Sequence[ValueTable]) -> Floats:
    """Each text's odds of each value, with no table and then with each: (1 + tables, texts, 100).

    A table says nothing of a letter that it lacks, nor of a longer tile, which games price freely.
    """
    letters = [text.lower() if len(text) == 1 else "" for text in texts]
    rows = [[table.values.get(letter, 0) for letter in letters] for table in tables]
    listed = np.array([[0] * len(texts), *rows])[:, :, None]
    wrong = np.where(listed, np.array([1, *(table.wrong for table in tables)])[:, None, None], 1)
    return wrong * _ANY_VALUE + (1 - wrong) * (listed == _NUMBERS)


def _support(seen: Floats) -> Floats:
    """How well each tile's number bears out each value for its letter, allowing for odd tiles."""
    return (1 - ODD_TILE) * seen + ODD_TILE * (seen @ _ANY_VALUE)[:, None]


def _shares(odds: Floats) -> Floats:
    return odds / odds.sum(axis=-1, keepdims=True)
