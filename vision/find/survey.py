"""Settles which cells of a candidate lattice, and round it, are the board's tiles."""

from dataclasses import dataclass, replace

import numpy as np

from wordtrace.solver.board import MAX_SIDE, Cell
from wordtrace.solver.errors import TooLarge
from wordtrace.vision.find.growth import FEWEST_BLOBS, Candidate
from wordtrace.vision.find.outline import board_cells
from wordtrace.vision.glimpse import Glimpses, glimpse, present
from wordtrace.vision.lattice import Lattice, points_of
from wordtrace.vision.slicing import Floats, Pyramid

PROBES = 8
WELL_CENTRED = 0.15
"""Letter heights of drift, and log of size, within which a second look would see the same."""


@dataclass(frozen=True)
class Survey:
    """A lattice with a look at each of its cells, and at those just outside it (`beyond`)."""

    lattice: Lattice
    cells: Glimpses
    beyond: Glimpses

    def tiles(self) -> Glimpses:
        """The cells that are not holes."""
        return present(self.cells)

    def centres(self) -> dict[Cell, Floats]:
        """Where each tile's letter is, in pixels."""
        return _centres(self.tiles())


def survey(picture: Pyramid, candidate: Candidate) -> Survey | None:
    """Look at the candidate's cells and outwards from them; None if they hold no letters."""
    sized = _sized(picture, candidate)
    if sized is None:
        return None
    lattice, seen = sized
    unseen = {cell: centre for cell, centre in candidate.blobs.items() if cell not in seen}
    seen = _centred(picture, lattice, seen | glimpse(picture, lattice, unseen))
    tiles = present(seen)
    if len(tiles) < FEWEST_BLOBS or not _spans_plane(tiles):
        return None
    lattice = lattice.refitted(_centres(tiles), lattice.letter * _usual_size(tiles))
    seen = _placed(lattice, seen)
    while True:
        board = board_cells(seen)
        if not _spans_plane(board):
            return None
        if np.ptp(points_of(board), axis=0).max() >= MAX_SIDE:
            if sum(seen[cell].legibility for cell in board) < 0.6 * len(_box(board)):
                return None  # loosely set text
            raise TooLarge(f"its grid of letters is over the limit of {MAX_SIDE}x{MAX_SIDE}")
        wanted = _predicted(picture, lattice, _box(board, margin=1) - set(seen))
        if not wanted:
            break
        seen |= _centred(picture, lattice, glimpse(picture, lattice, wanted))
    lattice = lattice.refitted(_centres({cell: seen[cell] for cell in board}), lattice.letter)
    lattice, (top, left) = lattice.cropped(board)
    moved = {(row - top, column - left): look for (row, column), look in seen.items()}
    blank = replace(next(iter(seen.values())), odds={"kind": np.array([1.0, 0, 0])})
    cells = {cell: moved.get(cell, blank) for cell in lattice.cells()}
    outside = _box(set(cells), margin=1) - set(cells)
    return Survey(lattice, cells, {cell: moved[cell] for cell in sorted(outside) if cell in moved})


def _sized(picture: Pyramid, candidate: Candidate) -> tuple[Lattice, Glimpses] | None:
    """Learn the letters' height from a few blobs, or that they are no letters."""
    lattice, cells = candidate.lattice, list(candidate.blobs)
    probes = {
        cell: candidate.blobs[cell]
        for cell in (cells[i * len(cells) // PROBES] for i in range(PROBES))
    }
    for _ in range(3):
        seen = glimpse(picture, lattice, probes)
        tiles = present(seen)
        if len(tiles) < 0.35 * len(seen):
            return None
        if abs(np.log(size := _usual_size(tiles))) < WELL_CENTRED:
            break
        lattice = replace(lattice, letter=lattice.letter * size)
        probes |= _centres(tiles)
    return lattice, seen


def _placed(lattice: Lattice, seen: Glimpses) -> Glimpses:
    """A letter on its lattice point has not drifted, however lopsided its blob was."""
    misses = np.array([look.centre for look in seen.values()]) - lattice.project(points_of(seen))
    drifts = np.linalg.norm(
        np.linalg.pinv(lattice.letter_axes(seen)) @ misses[..., None], axis=(1, 2)
    )
    return {
        cell: replace(look, drift=drift) if WELL_CENTRED < look.drift > drift else look
        for (cell, look), drift in zip(seen.items(), drifts, strict=True)
    }


def _usual_size(tiles: Glimpses) -> float:
    return float(np.median([tile.size for tile in tiles.values()]))


def _centred(picture: Pyramid, lattice: Lattice, seen: Glimpses) -> Glimpses:
    """With a second look at letters that were off centre, as loose dice are."""
    adrift = {
        cell: look
        for cell, look in seen.items()
        if look.presence > 0.1 and look.drift > WELL_CENTRED
    }
    again = glimpse(picture, lattice, _centres(adrift))
    return seen | {cell: replace(look, drift=seen[cell].drift) for cell, look in again.items()}


def _centres(seen: Glimpses) -> dict[Cell, Floats]:
    return {cell: look.centre for cell, look in seen.items()}


def _spans_plane(cells: Glimpses | set[Cell]) -> bool:
    points = points_of(cells)
    return len(points) >= 4 and np.linalg.matrix_rank(points - points[0]) == 2


def _box(cells: set[Cell], margin: int = 0) -> set[Cell]:
    """The rectangle round `cells`, and so many lines beside each of its sides."""
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    taller = range(rows.start - margin, rows.stop + margin)
    wider = range(columns.start - margin, columns.stop + margin)
    return {(r, c) for r in taller for c in columns} | {(r, c) for r in rows for c in wider}


def _predicted(picture: Pyramid, lattice: Lattice, cells: set[Cell]) -> dict[Cell, Floats]:
    """Where the lattice puts those of `cells` that are in the picture."""
    ordered = sorted(cells)
    centres = zip(ordered, lattice.project(points_of(ordered)), strict=True)
    return {
        cell: xy
        for cell, xy in centres
        if 0 <= xy[0] < picture.width and 0 <= xy[1] < picture.height
    }
