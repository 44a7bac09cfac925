"""Tries the lattices in a picture, and keeps those that are boards."""

from itertools import chain

import numpy as np

from wordtrace.solver.errors import NoBoard, TooLarge
from wordtrace.vision.find.blobs import SMALLEST_BLOB, blob_passes
from wordtrace.vision.find.candidate import Candidate
from wordtrace.vision.find.growth import candidates
from wordtrace.vision.find.refusal import (
    FEWEST_TILES,
    SMALLEST_SIDE,
    has_board_letters,
    has_board_shape,
    skips_letters,
)
from wordtrace.vision.find.survey import survey
from wordtrace.vision.lattice import Lattice
from wordtrace.vision.read.builtin import Tiles, read_tiles
from wordtrace.vision.slicing import Pyramid

TRIES_A_LOT = 4
"""Lattices surveyed from one lot. A board is nearly always the first or the second."""
FURTHER_PASSES = 2
"""Passes after the one that gave a board, where there is room for another beside it."""
ROOM = (0.8, 2.2)
"""Board widths across, or heights down, that must be free. A phone's screen has less."""
THUMBNAIL = 0.25
"""A second board with under this share of the first one's pitch is not being played."""
WELL_FILLED = 0.6
"""The share of its cells in which a second board must have blobs. Text rarely has so many."""


def find_boards(picture: Pyramid, expected_script: str) -> list[Tiles]:
    """The boards in the picture, most prominent first. Raises `NoBoard` if there is none."""
    boards: list[Tiles] = []
    further_passes = 0
    too_narrow = min(picture.width, picture.height) < SMALLEST_SIDE * SMALLEST_BLOB
    for blob_sets in () if too_narrow else blob_passes(picture):
        for lots in zip(*map(candidates, blob_sets), strict=True):
            _try_best(picture, list(chain(*lots)), expected_script, boards)
            if boards:
                break
        if boards:
            if len(boards) > 1 or further_passes == FURTHER_PASSES:
                break
            if not _leaves_room(picture, boards[0].survey.lattice):
                break
            further_passes += 1
    if not boards:
        raise NoBoard(
            "no board found: the picture must show a whole grid of letters, 3x3 or larger"
        )
    return boards


def _try_best(picture: Pyramid, grown: list[Candidate], script: str, boards: list[Tiles]) -> None:
    """Add to `boards` those of the most promising candidates that lie and read as boards."""
    tries = 0
    for candidate in sorted(grown, key=lambda candidate: -candidate.promise):
        rest = candidate.outside([board.survey.lattice for board in boards])
        if boards and not _may_be_another(rest, boards[0].survey.lattice):
            continue
        try:
            if (board := _as_board(picture, rest, script)) and not _is_among(board, boards):
                boards.append(board)
        except TooLarge:
            if not boards:
                raise
        if (tries := tries + 1) == TRIES_A_LOT + len(boards[:1]):
            return


def _as_board(picture: Pyramid, candidate: Candidate, script: str) -> Tiles | None:
    found = survey(picture, candidate)
    if not found or not has_board_shape(found) or skips_letters(picture, found):
        return None
    tiles = read_tiles(picture, found, script)
    return tiles if has_board_letters(tiles) else None


def _may_be_another(candidate: Candidate, first: Lattice) -> bool:
    if len(candidate.blobs) < FEWEST_TILES:
        return False
    sides = np.ptp(list(candidate.blobs), axis=0) + 1
    return bool(
        sides.min() >= SMALLEST_SIDE
        and len(candidate.blobs) >= WELL_FILLED * sides.prod()
        and candidate.lattice.pitch() > THUMBNAIL * first.pitch()
    )


def _is_among(board: Tiles, boards: list[Tiles]) -> bool:
    """Whether it has spread over a board that is already known."""
    centres = np.array(list(board.survey.centres().values()))
    return any(other.survey.lattice.holds(centres).any() for other in boards)


def _leaves_room(picture: Pyramid, lattice: Lattice) -> bool:
    """Whether this is a desktop or a collage, where another board could stand beside this one."""
    first, last = lattice.project([(-0.5, -0.5), (lattice.columns - 0.5, lattice.rows - 0.5)])
    free = np.maximum(first, (picture.width, picture.height) - last)
    return lattice.square_on and bool((free > ROOM * (last - first)).any())
