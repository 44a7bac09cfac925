"""Turns the numbers printed on tiles into their values before any bonus."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from wordtrace.solver.board import BONUSES, Cell
from wordtrace.vision.slicing import Floats

ValueTable = Callable[[str], int]
"""A game's usual value for a tile."""

PRINTED_ON = 0.7
"""The share of tiles that must carry a number for the numbers to be values."""
ODD_TILE = 0.003
"""How often a tile is worth other than the rest with its letter, as a themed one is."""
ODD_LETTER = 0.01
"""How often a letter is worth other than its game's table says."""
MISREAD = 5e-5
"""How often the mark model is sure of one number when it is a given other."""
HINT_PENALTY = 3.0
"""Log odds against numbers that differ between tiles of one letter, as hint counts do."""

_NUMBERS = np.arange(100)
_ANY_VALUE = (_NUMBERS > 0) / (_NUMBERS + 1.0) ** 1.5
_ANY_VALUE[_NUMBERS > 10] /= 4
_ANY_VALUE[[12, 20]] *= 8
_ANY_VALUE /= _ANY_VALUE.sum()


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
    divided = np.take_along_axis(np.pad(printed, ((0, 0), (0, 200))), _NUMBERS * factors, 1)
    texts = [tiles[cell] for cell in cells]
    accounts = [
        _account(texts, seen, table)
        for seen in ([printed, divided + 1e-6] if factors.max() > 1 else [printed])
        for table in (None, *tables)
    ]
    fits = np.array([fit for fit, _ in accounts])
    if np.log(printed @ _ANY_VALUE).sum() - HINT_PENALTY > fits.max():
        return {}
    weights = np.exp(fits - fits.max())
    odds = np.average([odds for _, odds in accounts], axis=0, weights=weights)
    return {
        cell: (int(row.argmax()), float(row.max())) for cell, row in zip(cells, odds, strict=True)
    }


def _account(texts: list[str], seen: Floats, table: ValueTable | None) -> tuple[float, Floats]:
    """The log likelihood of what was seen under a table, and each tile's odds of each value."""
    fit, odds = 0.0, np.empty_like(seen)
    alone = seen * _ANY_VALUE
    support = (1 - ODD_TILE) * seen + ODD_TILE * alone.sum(axis=1, keepdims=True)
    for text in sorted(set(texts)):
        prior = _ANY_VALUE
        if table and len(text) == 1:  # games price their longer tiles freely
            prior = ODD_LETTER * prior + (1 - ODD_LETTER) * (table(text) == _NUMBERS)
        twins = [index for index, other in enumerate(texts) if other == text]
        joint = prior * support[twins].prod(axis=0) + 1e-300
        fit += np.log(joint.sum())
        others = joint / support[twins]
        expected = (1 - ODD_TILE) * others / others.sum(
            axis=1, keepdims=True
        ) + ODD_TILE * _ANY_VALUE
        odds[twins] = seen[twins] * expected
    return fit, odds / odds.sum(axis=1, keepdims=True)
