from dataclasses import replace

import numpy as np
import pytest

from solver.games import GAMES
from solver.typed import parse_board
from vision.lattice import Lattice
from vision.reading import Badge, Look, Reading
from wordtrace.recognition import recognise

WHITE, BLUE, PURPLE, WOOD, GREEN = (
    (240, 240, 240),
    (60, 140, 200),
    (28, 8, 52),
    (235, 195, 135),
    (75, 100, 70),
)
TOP_RIGHT, TOP_LEFT = (0.3, -0.3), (-0.3, -0.3)


def reading(values_of, look, typed="lnhy gume arst iodp"):
    board = parse_board(typed, False)
    board = GAMES[values_of].valued(board) if values_of else board
    return Reading(board, Lattice(*board.shape, np.eye(3), 0.4), (), look=look)


@pytest.mark.parametrize(
    ("values_of", "look", "game"),
    [
        (None, Look(False, WOOD, GREEN), "word-hunt"),
        (None, Look(False, WOOD, BLUE), "generic"),
        (None, Look(True, WOOD, GREEN), "boggle"),
        ("ruzzle", Look(False, WHITE, BLUE, TOP_RIGHT), "ruzzle"),
        ("scramble", Look(False, WHITE, BLUE, TOP_RIGHT), "scramble"),
        ("word-blitz", Look(False, WHITE, PURPLE, TOP_RIGHT), "word-blitz"),
        ("word-blitz", Look(False, WHITE, BLUE, TOP_RIGHT), "generic"),
        ("wordament", Look(False, WOOD, GREEN, TOP_LEFT), "wordament"),
        ("ruzzle", Look(False, WHITE, BLUE, TOP_LEFT), "generic"),
    ],
)
def test_a_game_needs_its_colours_and_its_values(values_of, look, game):
    assert recognise(reading(values_of, look)) == game


def test_letters_that_two_games_price_alike_name_neither():
    look = Look(False, WHITE, BLUE, TOP_RIGHT)
    assert recognise(reading("ruzzle", look, "aeio rstd ubcf pwka")) == "generic"


def test_badge_colours_name_a_game_in_another_language():
    colours = [(20, 150, 40), (20, 90, 170), (210, 10, 10)]
    badges = {(0, column): Badge(colour, 1) for column, colour in enumerate(colours)}
    look = Look(False, WHITE, BLUE, TOP_RIGHT, badges)
    foreign = reading("wordament", look, "[l:dl][n:tl][h:tw]y gume arst iodp")
    assert recognise(foreign) == "ruzzle"
    swapped = replace(foreign.board, bonus={(0, 0): "TL", (0, 1): "DL", (0, 2): "TW"})
    assert recognise(replace(foreign, board=swapped)) == "generic"
