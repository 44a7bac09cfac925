"""Screens with no board on them, chosen to be as much like one as they can."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

import numpy as np
from PIL import Image

from training.render import canvas
from training.render.boards import any_letter
from training.render.canvas import rounded, stamp
from training.render.clutter import any_word, draw_clutter
from training.render.fonts import Fonts
from training.render.style import Style, any_style
from wordtrace.vision.slicing import Pixels

SIZE = (750, 1500)
KEYBOARDS = (
    ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    ("1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"),
    ("QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNM"),
)


def _key(page: Image.Image, style: Style, text: str, x: float, y: float, pitch: float) -> None:
    stamp(page, rounded(0.88 * pitch, 0.88 * pitch, style.radius), x, y, style.tile)
    stamp(page, style.face.mask(text, 0.4 * pitch), x, y, style.ink)


def _grid(rng: Random, page: Image.Image, style: Style, text: Callable[[], str]) -> None:
    side = rng.choice([3, 4, 5, 7, 9])
    pitch = page.width / (side + 1)
    for index in range(side * side):
        _key(page, style, text(), (index % side + 1) * pitch, (index // side + 2) * pitch, pitch)


def _empty_grid(rng: Random, page: Image.Image, style: Style, fonts: Fonts) -> None:
    _grid(rng, page, style, lambda: "")


def _number_grid(rng: Random, page: Image.Image, style: Style, fonts: Fonts) -> None:
    most = rng.choice([9, 9, 31])
    _grid(rng, page, style, lambda: str(rng.randint(1, most)))


def _noughts_and_crosses(rng: Random, page: Image.Image, style: Style, fonts: Fonts) -> None:
    _grid(rng, page, style, lambda: rng.choice("XO"))


def _grades(rng: Random, page: Image.Image, style: Style, fonts: Fonts) -> None:
    grades = rng.choice(["ABCDEF", "AABBCCDF", "ABCDE"])
    _grid(rng, page, style, lambda: rng.choice(grades))


def _crossword(rng: Random, page: Image.Image, style: Style, fonts: Fonts) -> None:
    """Words that cross, as in a game of Scrabble, among squares with bonuses."""
    side, pitch = 15, page.width / 15
    texts = {
        (row, column): rng.choice(["2L", "3L", "2W", "DL", "TW"] + [""] * 14)
        for row in range(side)
        for column in range(side)
    }
    played = [(side // 2, side // 2)]
    for word in range(rng.randint(6, 14)):
        (row, column), length = rng.choice(played), rng.randint(3, 7)
        first = -rng.randrange(length)
        steps = range(first, first + length)
        cells = [(row + step, column) if word % 2 else (row, column + step) for step in steps]
        played += [cell for cell in cells if cell in texts]
    for (row, column), text in (texts | {cell: any_letter(rng) for cell in played}).items():
        _key(page, style, text, (column + 0.5) * pitch, (row + 6) * pitch, pitch)


def _keyboard(rng: Random, page: Image.Image, style: Style, fonts: Fonts) -> None:
    rows, case = rng.choice(KEYBOARDS), rng.choice([str.upper, str.lower])
    pitch, centred, tall = page.width / 11.5, rng.random() < 0.6, rng.uniform(1, 1.5)
    for line, row in enumerate(rows):
        left = (page.width - (len(row) - 1) * pitch) / 2 if centred else pitch * (0.7 + line * 0.25)
        for index, key in enumerate(case(row)):
            _key(page, style, key, left + index * pitch, 1000 + line * pitch * tall, pitch)


def _text(rng: Random, page: Image.Image, style: Style, fonts: Fonts) -> None:
    height, ink = rng.uniform(12, 34), canvas.contrasting(rng, style.ground)
    for y in np.arange(80, page.height, height * rng.uniform(1.6, 2.4)):
        line = style.face.mask(" ".join(any_word(rng, 1) for _ in range(12)), height)
        stamp(page, line, 30 + line.shape[1] / 2, y, ink)


def _word_list(rng: Random, page: Image.Image, style: Style, fonts: Fonts) -> None:
    columns, length, height = rng.randint(1, 5), rng.randint(3, 6), rng.uniform(16, 28)
    ink, gap = canvas.contrasting(rng, style.ground), rng.uniform(0.08, 0.3)
    for y in np.arange(200, page.height - 200, height * rng.uniform(1.7, 3.5)):
        for column in range(columns):
            word = style.face.mask(any_word(rng, length, length).upper(), height, gap=gap)
            stamp(page, word, (column + 0.5) * page.width / columns, y, ink)


def _scattered_tiles(rng: Random, page: Image.Image, style: Style, fonts: Fonts) -> None:
    for _ in range(rng.randint(6, 30)):
        _key(page, style, any_letter(rng), rng.uniform(0, page.width), rng.uniform(200, 1300), 90)


def _rack(rng: Random, page: Image.Image, style: Style, fonts: Fonts) -> None:
    for index in range(rng.choice([6, 12])):
        _key(page, style, any_letter(rng), 100 + index % 6 * 110, 900 + index // 6 * 110, 110)


def _menu(rng: Random, page: Image.Image, style: Style, fonts: Fonts) -> None:
    for y in range(150, page.height, rng.randint(70, 160)):
        for x in rng.choice([[375], [190, 560]]):
            draw_clutter(rng, page, fonts, style.ground, x, y, 44)


def _icons(rng: Random, page: Image.Image, style: Style, fonts: Fonts) -> None:
    for index in range(24):
        x, y = 105 + index % 4 * 180, 200 + index // 4 * 200
        stamp(page, rounded(120, 120, 0.22), x, y, colour := canvas.any_colour(rng))
        stamp(page, canvas.polygon(rng, 70), x, y, canvas.contrasting(rng, colour))
        stamp(
            page,
            style.face.mask(any_word(rng, 4), 16),
            x,
            y + 85,
            canvas.contrasting(rng, style.ground),
        )


KINDS = (
    _empty_grid,
    _number_grid,
    _noughts_and_crosses,
    _keyboard,
    _text,
    _word_list,
    _scattered_tiles,
    _rack,
    _menu,
    _icons,
    _grades,
    _crossword,
)


def non_board(seed: int, fonts: Fonts) -> Pixels:
    """A phone screen of each kind in turn."""
    rng = Random(seed)
    style = any_style(rng, fonts)
    style = replace(style, radius=min(style.radius, 0.3))
    page = canvas.textured(rng, SIZE, style.ground, style.backdrop)
    KINDS[seed % len(KINDS)](rng, page, style, fonts)
    return np.asarray(page)
