"""Settles which cells of a candidate lattice, and round it, are the board's tiles."""

from dataclasses import dataclass, replace

import numpy as np

from solver.board import Cell
from vision.glimpse import Glimpse, glimpse
from vision.growth import FEWEST_BLOBS, LONGEST_SIDE, Candidate
from vision.lattice import Lattice, points_of
from vision.slicing import Floats, Pyramid

WELL_CENTRED = 0.15
"""Letter heights of drift, and log of size, within which a second look would see the same."""
ON_THE_LATTICE = 0.4
"""Likewise, within which a letter beside the board may belong to it."""
LIKE_TONE = 22
"""Grey levels within which two tiles have one colour."""

Glimpses = dict[Cell, Glimpse]


@dataclass(frozen=True)
class Survey:
    """A lattice with a look at each of its cells, and at those just outside it (`beyond`)."""

    lattice: Lattice
    cells: Glimpses
    beyond: Glimpses

    def tiles(self) -> Glimpses:
        """The cells that are not holes."""
        return _present(self.cells)


def survey(picture: Pyramid, candidate: Candidate) -> Survey | None:
    """Look at the candidate's cells and outwards from them; None if they hold no letters."""
    lattice = candidate.lattice
    seen = glimpse(picture, lattice, candidate.blobs)
    for _ in range(3):
        tiles = _present(seen)
        if len(tiles) < max(FEWEST_BLOBS, 0.4 * len(seen)) or not _spans_plane(tiles):
            return None
        size = float(np.median([tile.size for tile in tiles.values()]))
        lattice = lattice.refitted(_centres(tiles), lattice.letter * size)
        if abs(np.log(size)) < WELL_CENTRED:
            break
        seen = glimpse(picture, lattice, _predicted(picture, lattice, set(seen)) | _centres(tiles))
    for _ in range(LONGEST_SIDE):
        board = _board_cells(seen)
        if not _spans_plane(board):
            return None
        wanted = _predicted(picture, lattice, _box(board, margin=1) - set(seen))
        if not wanted:
            break
        seen |= glimpse(picture, lattice, wanted)
    adrift = {cell: look for cell, look in seen.items() if cell in _box(board) and _adrift(look)}
    seen |= glimpse(picture, lattice, _centres(adrift))
    lattice = lattice.refitted(_centres({cell: seen[cell] for cell in board}), lattice.letter)
    lattice, (top, left) = lattice.cropped(board)
    moved = {(row - top, column - left): look for (row, column), look in seen.items()}
    blank = replace(next(iter(seen.values())), odds={"kind": np.array([1.0, 0, 0])})
    cells = {cell: moved.get(cell, blank) for cell in lattice.cells()}
    outside = _box(set(cells), margin=1) - set(cells)
    return Survey(lattice, cells, {cell: moved[cell] for cell in sorted(outside) if cell in moved})


def belongs(look: Glimpse, tiles: Glimpses) -> bool:
    """Whether a letter at the board's edge has the place, size and colour of its tiles."""
    alike = sum(
        abs(tile.tone - look.tone) < LIKE_TONE for tile in tiles.values() if tile is not look
    )
    return alike >= 2 and max(look.drift, abs(np.log(look.size))) < ON_THE_LATTICE


def _adrift(look: Glimpse) -> bool:
    return look.presence > 0.05 and look.drift > WELL_CENTRED


def _present(seen: Glimpses) -> Glimpses:
    return {cell: look for cell, look in seen.items() if look.presence > 0.5}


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


def _board_cells(seen: Glimpses) -> set[Cell]:
    """The largest connected group of tiles, less the strangers on its thinly filled edges."""
    tiles = _present(seen)
    board = _largest_group(set(tiles))
    while len(board) >= FEWEST_BLOBS:
        strangers = set()
        for axis in (0, 1):
            length = len({cell[1 - axis] for cell in board})
            for edge in (min(cell[axis] for cell in board), max(cell[axis] for cell in board)):
                line = {cell for cell in board if cell[axis] == edge}
                letters = {cell for cell in line if tiles[cell].odds["kind"][1] > 0.5}
                if 2 * len(line) <= length:
                    strangers |= line - {cell for cell in letters if belongs(tiles[cell], tiles)}
                elif not letters and not any(belongs(tiles[cell], tiles) for cell in line):
                    strangers |= line
        if not strangers:
            break
        board = _largest_group(board - strangers)
    return board


def _largest_group(cells: set[Cell]) -> set[Cell]:
    largest: list[Cell] = []
    left = set(cells)
    while len(left) > len(largest):
        group = [min(left)]
        left.remove(group[0])
        for row, column in group:
            touching = left & {(row + r, column + c) for r in (-1, 0, 1) for c in (-1, 0, 1)}
            left -= touching
            group += touching
        largest = max(largest, group, key=len)
    return set(largest)
