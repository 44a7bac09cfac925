"""The cheapest covers: a beam search that starts from each spangram and fills the first gap."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordtrace.solver.goals.cell_sets import CellSets
from wordtrace.solver.goals.strands.outlook import HOPELESS, Outlook
from wordtrace.solver.goals.strands.spangrams import Chains
from wordtrace.solver.goals.strands.table import StrandTable, cheapest, disjoint_pairs

_BEAM = 1500
"""How many beginnings are carried on to the next answer."""

_WEIGHED = 20_000
"""How many beginnings, the cheapest so far, compete for those places by their outlook."""

_COVERS = 500
"""How many covers are kept for each number of answers."""


class Covers(NamedTuple):
    """Covers, or their beginnings, all with the same number of answers.

    `spangram` numbers a chain, and `others[cover]` numbers the strands of the other answers.
    `label` is the same for two that have the same words.
    """

    spangram: np.ndarray
    others: np.ndarray
    cells: np.ndarray
    squares: np.ndarray
    label: np.ndarray
    cost: np.ndarray

    def chosen(self, which: np.ndarray) -> "Covers":
        return Covers(*(field.take(which, axis=0) for field in self))


def covers(
    strands: StrandTable, usable: np.ndarray, costs: np.ndarray, spangrams: Chains, sets: CellSets
) -> Iterator[Covers]:
    """Whole covers by a spangram and `usable` strands: those with one answer, then two, and on."""
    labels = _scrambled(strands.entry)
    outlook = Outlook(strands.cells[usable], costs[usable], sets)
    by_first_cell = _by_first_cell(strands.cells[usable], sets)
    starts = {cell: usable[which] for cell, which in by_first_cell}
    parts = np.where(spangrams.parts < 0, 0, _scrambled(labels[spangrams.parts]))
    count = len(spangrams.cost)
    beam = Covers(
        np.arange(count),
        np.zeros((count, 0), np.intp),
        spangrams.cells,
        spangrams.squares,
        parts.sum(axis=1),
        spangrams.cost,
    )
    while len(beam.cost):
        whole = beam.cells == sets.tiles
        if whole.any():
            yield _distinct(beam.chosen(np.flatnonzero(whole)), _COVERS, sets)
        beam = _distinct(beam.chosen(np.flatnonzero(~whole)), _WEIGHED, sets)
        at_least = beam.cost + outlook.after(beam.cells)
        best = cheapest(at_least, _BEAM)
        beam = beam.chosen(best[at_least[best] < HOPELESS])
        found = [(usable[:0], usable[:0])]
        for cell, waiting in _by_first_cell(~beam.cells & sets.tiles, sets):
            here = starts.get(cell, usable[:0])
            rows, columns = disjoint_pairs(beam.cells[waiting], strands.cells[here])
            found.append((waiting[rows], here[columns]))
        cover, strand = map(np.concatenate, zip(*found, strict=True))
        cells = beam.cells[cover] | strands.cells[strand]
        sound = (beam.squares[cover] & strands.squares[strand] == 0) & ~sets.isolates_a_tile(cells)
        cover, strand = cover[sound], strand[sound]
        beam = Covers(
            beam.spangram[cover],
            np.column_stack([beam.others.take(cover, axis=0), strand]),
            cells[sound],
            beam.squares[cover] | strands.squares[strand],
            beam.label[cover] + labels[strand],
            beam.cost[cover] + costs[strand],
        )


def _by_first_cell(cells: np.ndarray, sets: CellSets) -> Iterator[tuple[int, np.ndarray]]:
    """Each cell, with the places of the sets in which it is the first."""
    first = np.bitwise_count(cells ^ cells - 1) - 1
    return ((cell, np.flatnonzero(first == cell)) for cell in np.unique(first).tolist())


def _distinct(beam: Covers, count: int, sets: CellSets) -> Covers:
    """The cheapest so many, less those that only trace the same words another way."""
    beam = beam.chosen(cheapest(beam.cost, 3 * count))
    free = ~beam.cells & sets.tiles
    may_be_cut = free & free >> sets.width + 1 | free >> 1 & free >> sets.width
    keys = _scrambled(_scrambled(beam.cells) ^ beam.squares & may_be_cut) ^ beam.label
    return beam.chosen(np.sort(np.unique(keys, return_index=True)[1])[:count])


def _scrambled(numbers: np.ndarray) -> np.ndarray:
    """A hash of each number, so that different ones hardly ever add up to the same."""
    mixed = (numbers.astype(np.uint64) + 1) * np.uint64(0x9E3779B97F4A7C15)
    return (mixed ^ mixed >> 29) * np.uint64(0xBF58476D1CE4E5B9)
