"""Draws a tray of dice, seen from above and a little to one side."""

import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from PIL import Image

from training.render import canvas
from training.render.boards import any_letter
from training.render.canvas import BLACK, WHITE, Colour, mix, rounded, stamp
from training.render.fonts import Face, Fonts
from training.render.scene import DrawnTile, Scene
from wordtrace.solver.board import HOLE, Board
from wordtrace.vision.slicing import Pixels


@dataclass(frozen=True)
class DiceSet:
    """One edition under one light. Lengths are in pitches; `lean` is how far tops stand off."""

    face: Face
    tray: Colour
    die: Colour
    ink: Colour
    letter: float
    size: float
    radius: float
    top_radius: float
    shade: float
    lean: tuple[float, float]
    underlined: str
    grain: float
    wear: float


def any_set(rng: Random, fonts: Fonts) -> DiceSet:
    """An edition that some maker might have sold."""
    die = mix(rng.choice([WHITE, (240, 228, 200), (222, 185, 140)]), BLACK, rng.uniform(0, 0.25))
    die = canvas.any_colour(rng) if rng.random() < 0.1 else die
    size, lean = rng.uniform(0.76, 0.95), rng.choice([0.03, 0.08, 0.16])
    return DiceSet(
        rng.choice(fonts.dice if rng.random() < 0.7 else fonts.faces),
        mix(canvas.any_colour(rng), BLACK, rng.choice([0, 0.7]) * rng.random()),
        die,
        canvas.contrasting(rng, die, 80),
        letter=size * rng.uniform(0.4, 0.66),
        size=size,
        radius=rng.uniform(0.08, 0.32),
        top_radius=rng.choice([0.5, 0.5, 0.35, 0.2]),
        shade=rng.uniform(0.05, 0.35),
        lean=(rng.uniform(-lean, lean), rng.uniform(-lean, lean)),
        underlined=rng.choice(["MWZ", "MWZ", "MW", "MWNZ", "MWNZ", "WZ", "MWN", ""]),
        grain=rng.choice([0, 0.05, 0.15, 0.25]),
        wear=rng.choice([0, 0, 0.4, 0.8]),
    )


def draw_tray(rng: Random, board: Board, dice: DiceSet, pitch: float, page: Image.Image) -> Scene:
    """Draw `board` as a tray in the middle of `page`, each die at its own turn."""
    side, middle = len(board.rows), (page.width / 2, page.height / 2)
    width = (side + rng.uniform(0.2, 0.7)) * pitch
    stamp(page, rounded(width, width, 0.06), *middle, dice.tray)
    rim = mix(dice.tray, rng.choice([WHITE, BLACK]), 0.3)
    stamp(page, rounded(width, width, 0.06, 0.06 * pitch), *middle, rim)
    socket = rounded(0.92 * pitch, 0.92 * pitch, 0.1)
    depth = mix(dice.tray, BLACK, rng.choice([0.1, 0.3, 0.8]) * rng.random())
    offsets = [(index - (side - 1) / 2) * pitch for index in range(side)]
    for down in offsets:
        for across in offsets:
            stamp(page, socket, middle[0] + across, middle[1] + down, depth)
    tiles = tuple(
        tuple(
            _draw_die(rng, page, text, dice, pitch, middle[0] + across, middle[1] + down)
            for text, across in zip(row, offsets, strict=True)
        )
        for row, down in zip(board.rows, offsets, strict=True)
    )
    return Scene(np.asarray(page), tiles, dice.letter * pitch, (pitch, pitch), dice=True)


def _draw_die(
    rng: Random, page: Image.Image, text: str, dice: DiceSet, pitch: float, x: float, y: float
) -> DrawnTile:
    if text == HOLE and rng.random() < 0.5:  # a missing die
        return DrawnTile(HOLE, x, y)
    text = text if text == HOLE or dice.face.has(text) else "E"
    x, y = x + rng.gauss(0, 0.025 * pitch), y + rng.gauss(0, 0.025 * pitch)
    askew, size = rng.gauss(0, rng.choice([0.03, 0.03, 0.1])), dice.size * pitch
    lean_x, lean_y = (pitch * (lean + rng.gauss(0, 0.025)) for lean in dice.lean)
    body = _turned(rounded(size, size, dice.radius), askew)
    stamp(page, body, x - lean_x, y - lean_y, mix(dice.die, BLACK, min(0.8, 2 * dice.shade)))
    for lean, across in ((lean_x, True), (lean_y, False)):
        stray = np.rot90(_print(rng, any_letter(rng), dice, pitch), rng.randrange(4))
        squash = abs(lean) / size * 1.3 + 0.03
        fx, fy = (squash, 1) if across else (1, squash)
        stray = np.asarray(cv2.resize(stray, None, fx=fx, fy=fy, interpolation=cv2.INTER_AREA))
        reach = -math.copysign(size / 2 + abs(lean) / 2, lean)
        stamp(page, stray, x + reach * across, y + reach * (not across), mix(dice.ink, BLACK, 0.3))
    stamp(page, body, x, y, mix(dice.die, BLACK, dice.shade * rng.uniform(0.5, 1)))
    top = np.asarray(
        cv2.blur(np.pad(rounded(0.9 * size, 0.9 * size, dice.top_radius), 3), (5, 5)), np.uint8
    )
    stamp(page, top, x, y, canvas.textured(rng, (len(top), len(top)), dice.die, dice.grain))
    if text == HOLE:  # the blocking face
        block = dice.letter * pitch * rng.uniform(0.7, 1.1)
        stamp(page, _turned(rounded(block, block, 0), askew), x, y, dice.ink)
        return DrawnTile(HOLE, x, y)
    angle = askew + rng.randrange(4) * math.pi / 2
    stamp(page, _turned(_print(rng, text, dice, pitch), angle), x, y, dice.ink)
    return DrawnTile(dice.face.seen_as(text), x, y, angle)


def _print(rng: Random, text: str, dice: DiceSet, pitch: float) -> Pixels:
    """A face's ink, upright in a square."""
    height = dice.letter * pitch * rng.uniform(0.93, 1.05)
    underlined = text in dice.underlined and len(text) == 1
    height *= rng.uniform(0.82, 1) if underlined or not text.isascii() else 1
    mask = dice.face.mask(text, height, rng.uniform(0.92, 1.08))
    fit = min(1, dice.size * pitch * rng.uniform(0.78, 0.92) / mask.shape[1])
    if fit < 1:
        mask = dice.face.mask(text, height * math.sqrt(fit), math.sqrt(fit))
    page = Image.new("RGB", (round(pitch), round(pitch)))
    middle = (page.width - 1) / 2
    rise = height * rng.uniform(0, 0.12) * (underlined - (text in "ÄÖÅÜÑÉ"))
    stamp(page, mask, middle, middle - rise, WHITE)
    if underlined:
        bar = rounded(mask.shape[1] * rng.uniform(0.55, 0.9), height * rng.uniform(0.06, 0.16), 0)
        stamp(page, bar, middle, middle - rise + height * rng.uniform(0.63, 0.74), WHITE)
    ink = np.asarray(page.getchannel(0))
    if rng.random() < dice.wear:
        bumps = rng.choice([2, 4, 30])
        fade = canvas.noise(rng, page.size, (bumps, bumps)) * (rng.uniform(0.3, 0.85) / 255)
        ink = (ink * (1 - fade) * rng.uniform(0.6, 1)).astype(np.uint8)
    return ink


def _turned(mask: Pixels, angle: float) -> Pixels:
    turned = Image.fromarray(mask).rotate(math.degrees(angle), Image.Resampling.BILINEAR, True)
    return np.asarray(turned)
