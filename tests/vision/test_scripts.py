"""A board's script is chosen once, from the tiles that tell."""

import numpy as np
import pytest

from wordtrace.vision.alphabet import SCRIPTS, SHAPES, shape_of
from wordtrace.vision.reader import read_board
from wordtrace.vision.scripts import choose_writing


def seen(letters):
    return np.eye(len(SHAPES))[[shape_of(letter) for letter in letters]]


@pytest.mark.parametrize(
    ("letters", "expected", "script"),
    [
        ("ATOMXETP", "latin", "latin"),
        ("ATOMXETP", "greek", "greek"),
        ("ATOMXETP", "cyrillic", "cyrillic"),
        ("ATOMXETR", "greek", "latin"),
        ("ATOMXETΣ", "latin", "greek"),
        ("aтoжxeтp", "greek", "cyrillic"),
        ("ATOΓΠEИP", "greek", "cyrillic"),
        ("AтнAIoвΣ", "latin", "greek"),  # capitals, some taken for smaller than they are
        ("STAREΓDLU", "latin", "latin"),
    ],
)
def test_the_tiles_that_tell_outweigh_what_was_expected(letters, expected, script):
    writing = choose_writing(seen(letters), expected)
    assert writing.script == script
    assert writing.certainty > 0.8


def test_two_small_letters_outweigh_many_that_could_be_capitals():
    assert choose_writing(seen("OЗHДИPЛΓTЮЪMЭCOOИPTДИЛCCбe"), "cyrillic").lower_case


def test_a_tie_between_two_unexpected_scripts_is_uncertain():
    assert choose_writing(seen("ATOΓΠEΦP"), "latin").certainty <= 0.5


@pytest.mark.parametrize("expected", SCRIPTS)
@pytest.mark.parametrize("name", ["word-hunt.png", "greek.png", "cyrillic-lower-case.png"])
def test_a_board_that_tells_its_script_keeps_it(screen, name, expected):
    shot = screen(name)
    rows = read_board(shot.pixels, script=expected).board.rows
    assert [list(row) for row in rows] == shot.label.rows


@pytest.mark.parametrize("expected", SCRIPTS)
def test_a_board_that_does_not_tell_takes_the_expected_script(screen, expected):
    reading = read_board(screen("any-script.png").pixels, script=expected)
    assert {tile for _, tile in reading.board.tiles()} <= set(SCRIPTS[expected])
    assert not reading.doubts
