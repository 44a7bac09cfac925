from dataclasses import replace

import numpy as np
import pytest

from wordtrace.recognition.game import recognise
from wordtrace.solver.games.catalogue import GAMES
from wordtrace.solver.typed import parse_board
from wordtrace.vision.appearance import Appearance, Badge
from wordtrace.vision.lattice import Lattice
from wordtrace.vision.reading import Reading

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
    board = GAMES[values_of].rules.valued(board) if values_of else board
    return Reading(board, Lattice(*board.shape, np.eye(3), 0.4), (), appearance=look)


@pytest.mark.parametrize(
    ("values_of", "look", "game"),
    [
        (None, Appearance(False, WOOD, GREEN), "word-hunt"),
        (None, Appearance(False, WOOD, BLUE), "generic"),
        (None, Appearance(True, WOOD, GREEN), "boggle"),
        ("ruzzle", Appearance(False, WHITE, BLUE, TOP_RIGHT), "ruzzle"),
        ("scramble", Appearance(False, WHITE, BLUE, TOP_RIGHT), "scramble"),
        ("word-blitz", Appearance(False, WHITE, PURPLE, TOP_RIGHT), "word-blitz"),
        ("word-blitz", Appearance(False, WHITE, BLUE, TOP_RIGHT), "generic"),
        ("wordament", Appearance(False, WOOD, GREEN, TOP_LEFT), "wordament"),
        ("ruzzle", Appearance(False, WHITE, BLUE, TOP_LEFT), "generic"),
    ],
)
def test_a_game_needs_its_colours_and_its_values(values_of, look, game):
    assert recognise(reading(values_of, look)).name == game


def test_letters_that_two_games_price_alike_name_neither():
    look = Appearance(False, WHITE, BLUE, TOP_RIGHT)
    assert recognise(reading("ruzzle", look, "aeio rstd ubcf pwka")).name == "generic"


def test_badge_colours_name_a_game_in_another_language():
    colours = [(20, 150, 40), (20, 90, 170), (210, 10, 10)]
    badges = {(0, column): Badge(colour, 1) for column, colour in enumerate(colours)}
    look = Appearance(False, WHITE, BLUE, TOP_RIGHT, badges)
    foreign = reading("wordament", look, "[l:dl][n:tl][h:tw]y gume arst iodp")
    assert recognise(foreign).name == "ruzzle"
    swapped = replace(foreign.board, bonus={(0, 0): "TL", (0, 1): "DL", (0, 2): "TW"})
    assert recognise(replace(foreign, board=swapped)).name == "generic"
