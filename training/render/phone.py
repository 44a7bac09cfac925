"""Whole pictures as a player takes them: a phone's screen, and a photo of it on a table."""

from random import Random

import numpy as np
from PIL import Image

from training.render import camera, canvas
from training.render.canvas import rounded, stamp
from training.render.scene import Scene
from training.render.screens import draw_board
from training.render.style import Style
from wordtrace.solver.board import Board
from wordtrace.vision.slicing import Pixels

PHONE = (1170, 2532)
PHOTO = (1200, 1600)


def phone_screen(rng: Random, board: Board, style: Style, size: tuple[int, int] = PHONE) -> Scene:
    """A board under a status bar, a score and a clock."""
    width, height = size
    page = Image.new("RGB", size, style.ground)
    ink = canvas.WHITE if canvas.luminance(style.ground) < 150 else canvas.BLACK
    unit = width / 100
    stamp(page, style.face.mask("9:41", 3.2 * unit), 14 * unit, 7 * unit, ink)
    stamp(page, rounded(7 * unit, 3.3 * unit, 0.3), 88 * unit, 7 * unit, ink)
    stamp(
        page,
        rounded(76 * unit, 20 * unit, 0.2),
        width / 2,
        28 * unit,
        canvas.mix(style.ground, ink, 0.15),
    )
    stamp(page, style.face.mask("SCORE 0", 6 * unit), 38 * unit, 28 * unit, ink)
    stamp(page, style.face.mask("1:18", 4.5 * unit), 76 * unit, 28 * unit, ink)
    stamp(page, rounded(34 * unit, 1.2 * unit, 0.5), width / 2, height - 3 * unit, ink)
    rows, columns = board.shape
    pitch = min(0.84 * width / (columns * style.aspect), 0.56 * height / rows)
    return draw_board(rng, board, style, pitch, page, (width / 2, 0.57 * height))


def photo(rng: Random, pixels: Pixels, screen: bool, fill: float) -> Pixels:
    """The picture on a table, at a slant and under glare, across `fill` of the photo."""
    table = np.asarray(canvas.textured(rng, PHOTO, (170, 125, 80), 0.35))
    pixels = camera.tilted(
        pixels, rng.uniform(15, 35), rng.uniform(0, 360), rng.uniform(-30, 30), fill, table
    )
    pixels = camera.with_moire(rng, pixels, 11, 0.06) if screen else pixels
    return camera.exposed(rng, camera.blurred(camera.with_glare(rng, pixels, 0.35), 1.2), 1, 2)
