"""Learns how high a candidate's letters are."""

from dataclasses import replace

import numpy as np

from wordtrace.vision.find.candidate import Candidate
from wordtrace.vision.glimpse import Glimpses, centres_of, present, take_glimpses
from wordtrace.vision.lattice import Lattice
from wordtrace.vision.median import median
from wordtrace.vision.scripts import SHOWS_ITS_SIZE
from wordtrace.vision.slicing import Pyramid

PROBES = 8
"""Blobs from which the letters' height is learnt."""
RESIZINGS = 3
"""Rounds of that. The model corrects a height by up to a half in each."""
FEWEST_PROBED_LETTERS = 0.35
"""The share of the probes that must be letters. The rest may be holes, or at the wrong size."""
WELL_CENTRED = 0.15
"""Letter heights of drift, and log of size, within which a second glimpse would see the same."""


def sized_lattice(picture: Pyramid, candidate: Candidate) -> tuple[Lattice, Glimpses] | None:
    """The lattice with its letters' height, and the glimpses that gave it; None if no letters."""
    lattice, cells = candidate.lattice, list(candidate.blobs)
    probes = {
        cell: candidate.blobs[cell]
        for cell in (cells[i * len(cells) // PROBES] for i in range(PROBES))
    }
    for _ in range(RESIZINGS):
        seen = take_glimpses(picture, lattice, probes)
        tiles = present(seen)
        if len(tiles) < FEWEST_PROBED_LETTERS * len(seen):
            return None
        size = usual_size(tiles)
        lattice = replace(lattice, letter=lattice.letter * size)
        seen = {cell: replace(glimpse, size=glimpse.size / size) for cell, glimpse in seen.items()}
        if abs(np.log(size)) < WELL_CENTRED:
            break
        probes |= centres_of(tiles)
    return lattice, seen


def usual_size(tiles: Glimpses) -> float:
    """The usual letter's height over the expected one, by the letters that tell, if any do.

    A small o does not: it could be a capital O seen from further away.
    """
    telling = [tile for tile in tiles.values() if tile.odds["shape"] @ SHOWS_ITS_SIZE > 0.5]
    return median(tile.size for tile in telling or tiles.values())
