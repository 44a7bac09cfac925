"""Pixels to a `Reading`: find the grid, slice it, read the tiles and say how sure."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import cv2

from wordtrace.solver.board import HOLE, Board, Cell
from wordtrace.vision import network
from wordtrace.vision.find.board import find_board
from wordtrace.vision.find.shape import odd_holes, shape_doubts
from wordtrace.vision.find.survey import Survey
from wordtrace.vision.lattice import Lattice
from wordtrace.vision.read import builtin
from wordtrace.vision.read.appearance import measure_appearance
from wordtrace.vision.read.marks import NO_PRINT, read_small_print
from wordtrace.vision.read.turns import is_tray
from wordtrace.vision.read.values import ValueTable, tile_values
from wordtrace.vision.reading import SURE, Guess, Reading
from wordtrace.vision.slicing import Pixels, Pyramid

T = TypeVar("T")
TileReader = Callable[[Pyramid, Survey, int | None], dict[Cell, Guess]]


def warm_up(ocr: str = "auto") -> None:
    """Load the reader now, so that the first picture does not wait for it."""
    _tile_reader(ocr)
    for name in network.NAMES:
        network.load(name)


def read_board(
    pixels: Pixels,
    ocr: str = "auto",
    tables: Sequence[ValueTable] = (),
    script: str = "latin",
    tesseract: str = "eng",
) -> Reading:
    """Read the board in RGB `pixels` (height, width, 3), or raise `NoBoard`.

    `tables` are known games' letter values, which help with numbers too small to read.
    """
    read_tiles = _tile_reader(ocr)
    picture = Pyramid(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY))
    found, turn, guesses = find_board(picture)
    if read_tiles is not builtin.read_tiles:
        others = read_tiles(picture, found, turn)
        guesses = {cell: _checked(others[cell], guesses[cell]) for cell in guesses}
    guesses |= dict.fromkeys(odd_holes(found), Guess(HOLE, 0.5))
    lattice = found.lattice
    tiles = {cell: guess.text for cell, guess in guesses.items() if guess.text != HOLE}
    dice = turn is None or is_tray(found)
    small = NO_PRINT if dice else read_small_print(picture, lattice, list(tiles), turn or 0)
    values = tile_values(tiles, small.numbers, small.bonus(), tables)
    sureness = {
        "letter": {cell: guess.confidence for cell, guess in guesses.items()},
        "bonus": {cell: badge.confidence for cell, badge in small.badges.items()},
        "value": {cell: confidence for cell, (_, confidence) in values.items()},
    }
    confidence = {cell: min(part.get(cell, 1) for part in sureness.values()) for cell in guesses}
    doubts = {
        cell: frozenset(name for name, part in sureness.items() if part.get(cell, 1) < SURE)
        for cell in lattice.cells()
        if confidence[cell] < SURE
    }
    worth = {cell: value for cell, (value, _) in values.items()}
    return Reading(
        Board(
            _rows(lattice, tiles, HOLE), _rows(lattice, worth, 0) if worth else None, small.bonus()
        ),
        lattice,
        _rows(lattice, confidence, 0.0),
        doubts,
        shape_doubts(found),
        measure_appearance(pixels, lattice, list(tiles), small, dice),
    )


def _checked(guess: Guess, builtin_guess: Guess) -> Guess:
    """Another reader's tile is sure only where the embedded reader, which found it, agrees."""
    if guess.text.upper() == builtin_guess.text.upper():
        return Guess(guess.text, max(guess.confidence, builtin_guess.confidence))
    return Guess(guess.text, min(guess.confidence, 0.5))


def _rows(lattice: Lattice, by_cell: dict[Cell, T], missing: T) -> tuple[tuple[T, ...], ...]:
    columns = range(lattice.columns)
    return tuple(tuple(by_cell.get((r, c), missing) for c in columns) for r in range(lattice.rows))


def _tile_reader(ocr: str) -> TileReader:
    if ocr != "tesseract":
        return builtin.read_tiles
    from wordtrace.vision.read import tesseract

    tesseract.require()
    return tesseract.read_tiles
