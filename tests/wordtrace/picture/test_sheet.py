import io
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np
import pytest
from PIL import Image

import wordtrace
from wordtrace.options import Options
from wordtrace.picture import palette, text
from wordtrace.picture.paths import draw_paths
from wordtrace.picture.shapes import blank
from wordtrace.picture.sheet import WIDTH
from wordtrace.picture.view import View, close_frame, typed_view
from wordtrace.pipeline import solve_scene
from wordtrace.scene import Scene
from wordtrace.solver.games.catalogue import GENERIC
from wordtrace.solver.typed import parse_board
from wordtrace.vision.lattice import Lattice
from wordtrace.vision.picture import Picture
from wordtrace.vision.reading import Reading

BOARD = parse_board("pers latg sine ters")
SHARED = [(1, 0), (1, 1), (1, 2), (2, 2)]
TILT = np.array([[0.8, -0.3, 300], [0.25, 0.8, 0], [0.0002, 0.0001, 1]])


def where(pixels, colour):
    """The (x, y) of every pixel of exactly this colour."""
    return np.argwhere((np.asarray(pixels) == colour).all(axis=-1))[:, ::-1]


def tilted():
    flat = typed_view(BOARD, 900, 900)
    lattice = replace(flat.lattice, homography=TILT @ flat.lattice.homography)
    return View(cv2.warpPerspective(flat.pixels, TILT, (1000, 1000)), lattice)


@pytest.mark.parametrize("make", [lambda: typed_view(BOARD, 900, 900), tilted])
def test_three_paths_on_one_route_keep_to_their_lanes_and_hide_no_letter(make):
    view = make()
    letters = (view.pixels > 250).all(axis=-1)
    draw_paths(view, BOARD, [SHARED, SHARED, SHARED[::-1]], [])
    assert (view.pixels[letters] > 240).all()
    for (row, col), (next_row, next_col) in pairwise(SHARED):
        middle = view.lattice.project([(col + next_col) / 2, (row + next_row) / 2])
        for colour in palette.PATHS:
            assert np.linalg.norm(where(view.pixels, colour) - middle, axis=1).min() < 45


@pytest.mark.parametrize("zoom", [0.2, 1, 3.3])
def test_the_view_keeps_the_lattice_on_the_tiles(zoom):
    scale = np.diag([zoom, zoom, 1])
    lattice = Lattice(4, 4, scale @ TILT @ np.array([[200, 0, 150], [0, 200, 150], [0, 0, 1]]), 0.4)
    pixels = blank(round(900 * zoom), round(800 * zoom), palette.INK)
    x, y = lattice.centres()[2, 1].round().astype(int)
    cv2.circle(pixels, (x, y), round(20 * zoom), palette.WHITE, cv2.FILLED)
    view = close_frame(pixels, lattice, WIDTH, 860).rows(0, 860)
    spot = np.argwhere(view.pixels[..., 0] > 128).mean(axis=0)[::-1]
    assert np.linalg.norm(spot - view.lattice.centres()[2, 1]) < 6


@pytest.mark.parametrize(
    "board",
    [
        "a",
        "zzzz",
        "c/a/t",
        "strangers/.........",
        ".ra. [re-]t[-ing]e [qu]i[a/b]s .[e:tw]d.",
        "åäöñ łçéü ßтδ字 rate",
        " ".join(["strangeliotdpsa", "eiatnrslcedoeit", "dlorestuanipmer"] * 5),
        " ".join(["stra" * 8, "eind" * 8] * 16),
    ],
)
def test_any_board_gets_a_picture_of_a_phones_width(board):
    image = wordtrace.solve_board(board).annotated()
    assert (image.mode, image.width) == ("RGB", WIDTH)
    assert image.height < 3 * WIDTH


def test_words_after_the_third_get_cards_below_the_grid():
    three, four, twelve = (wordtrace.solve_board(BOARD.rows, top=n).annotated() for n in (3, 4, 12))
    assert not len(where(three, palette.START))
    assert three.height < four.height < twelve.height
    assert where(twelve, palette.START)[:, 1].min() > three.height
    assert np.array_equal(np.asarray(twelve)[: three.height], three)


@pytest.mark.parametrize("top", [1, 12])
@pytest.mark.parametrize("board_top", [0, 500, 1250])
def test_a_screenshot_keeps_its_place_and_nothing_covers_its_grid(board_top, top):
    flat = typed_view(BOARD, WIDTH, 1000)
    pixels = blank(2340, WIDTH, (90, 90, 90))
    pixels[board_top : board_top + 1000] = flat.pixels
    down = np.array([[1, 0, 0], [0, 1, board_top], [0, 0, 1]])
    lattice = replace(flat.lattice, homography=down @ flat.lattice.homography)
    scene = Scene(Picture(pixels), Reading(BOARD, lattice, ()), GENERIC)
    drawn = np.asarray(solve_scene(scene, Options(top=top)).annotated())
    assert len(drawn) == 2340 if top == 1 else len(drawn) >= 2340
    assert (drawn[:2340][(pixels > 250).all(axis=-1)] > 240).all(axis=-1).mean() > 0.98
    assert not len(where(drawn[board_top : board_top + 1000], palette.START))


def test_cards_show_bonuses():
    image = wordtrace.solve_board("pe[r:tw]s latg sine ters", game="ruzzle").annotated()
    assert where(image, palette.BONUS["TW"])[:, 1].max() > image.height * 0.8


def test_doubt_shows_in_a_banner_and_on_its_tile():
    sure = wordtrace.solve_board(BOARD.rows)
    assert not len(where(sure.annotated(), palette.DOUBT))
    marked = where(replace(sure, doubtful=((3, 3),)).annotated(), palette.DOUBT)
    on_grid = marked[marked[:, 1] > 300]
    assert marked[:, 1].min() < 100
    assert (on_grid.min(axis=0) > (WIDTH / 2, 800)).all()


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_the_most_cards_fit_in_every_format(format):
    solution = wordtrace.solve_board("per lat sin ter", top=10_000)
    assert Image.open(io.BytesIO(solution.encoded(format))).format == format


def test_the_font_has_accented_letters():
    def drawn(letter):
        canvas = blank(80, 80, palette.INK)
        text.write(canvas, letter, 10, 40, 40, palette.WHITE)
        return canvas.tobytes()

    letters = "ÅÄÖÜÉÈÊÑÇŁŚŻŹĆŃĄĘØÆŒßĞŞİıŐŰŘŮ\U0010ffff"
    assert len(set(map(drawn, letters))) == len(letters)


@pytest.mark.parametrize(
    "vision",  # Viénot, Brettel and Mollon (1999), on linear RGB
    [
        [[0.112, 0.888, 0], [0.112, 0.888, 0], [0.004, -0.004, 1]],
        [[0.293, 0.707, 0], [0.293, 0.707, 0], [-0.022, 0.022, 1]],
    ],
    ids=["protanopia", "deuteranopia"],
)
def test_colour_blind_players_can_tell_the_paths_apart(vision):
    linear = (np.array(palette.PATHS) / 255) ** 2.2 @ np.array(vision).T
    lab = cv2.cvtColor(linear.clip(0, 1).astype(np.float32)[None], cv2.COLOR_LRGB2Lab)[0]
    assert min(np.linalg.norm(lab - np.roll(lab, 1, axis=0), axis=1)) > 20
