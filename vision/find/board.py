"""Tries the lattices in a picture until one is a board."""

from wordtrace.solver.board import Cell
from wordtrace.solver.errors import NoBoard
from wordtrace.vision.find.blobs import blob_passes
from wordtrace.vision.find.growth import candidates
from wordtrace.vision.find.refusal import has_board_letters, has_board_shape, skips_letters
from wordtrace.vision.find.survey import Survey, survey
from wordtrace.vision.read import builtin
from wordtrace.vision.read.turns import common_turn
from wordtrace.vision.reading import Guess
from wordtrace.vision.slicing import Pyramid

CANDIDATES_A_PASS = 4


def find_board(picture: Pyramid) -> tuple[Survey, int | None, dict[Cell, Guess]]:
    """The first lattice that lies and reads as a board, trying the most promising first."""
    for blob_sets in blob_passes(picture):
        grown = [candidate for blobs in blob_sets for candidate in candidates(blobs)]
        grown.sort(key=lambda candidate: -candidate.promise)
        for candidate in grown[:CANDIDATES_A_PASS]:
            found = survey(picture, candidate)
            if found and has_board_shape(found) and not skips_letters(picture, found):
                turn = common_turn(found)
                guesses = builtin.read_tiles(picture, found, turn)
                if has_board_letters(guesses):
                    return found, turn, guesses
    raise NoBoard("no board found: the picture must show a whole grid of letters, 3x3 or larger")
