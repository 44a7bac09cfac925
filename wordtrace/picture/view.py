"""The board as the player saw it, cut from the picture and brought to a size that a phone shows."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from solver.board import Board
from vision.lattice import Lattice
from wordtrace.picture import palette
from wordtrace.picture.shapes import Canvas, blank
from wordtrace.picture.tiles import draw_bonus, draw_letter, draw_tile

_MARGIN = 0.6
"""Pitches shown beyond the outer letters' centres: the tiles, and a little of their setting."""

_TYPED_LETTER = 0.36
_TYPED_PITCH = 240


@dataclass(frozen=True)
class View:
    """Pixels to draw on, and where the board's cells are in them."""

    pixels: Canvas
    lattice: Lattice


def seen_view(pixels: Canvas, lattice: Lattice, width: int, height: int) -> View:
    """The board of a picture, as large as fits, with its surroundings filling the width."""
    right, bottom = lattice.columns - 1 + _MARGIN, lattice.rows - 1 + _MARGIN
    corners = lattice.project([(x, y) for x in (-_MARGIN, right) for y in (-_MARGIN, bottom)])
    size = np.array(pixels.shape[1::-1])
    # A steep perspective can throw a corner far outside the picture.
    corners = corners.clip(-0.05 * size, 1.05 * size)
    low, high = corners.min(axis=0), corners.max(axis=0)
    extent = np.maximum(high - low, 1)
    zoom = float(min(width / extent[0], height / extent[1]))
    shown = np.array([width, max(1, round(extent[1] * zoom))])
    origin = (low + high) / 2 - shown / zoom / 2

    start = np.floor(origin).clip(0, size - 1).astype(int)
    stop = np.ceil(origin + shown / zoom).clip(start + 1, size).astype(int)
    cut = _resized(pixels[start[1] : stop[1], start[0] : stop[0]], zoom)
    offset = ((start - origin) * zoom).round().astype(int)
    canvas = blank(shown[1], width, palette.SHEET)
    _paste(canvas, cut, *offset)

    shift = offset + (0.5 - start) * zoom - 0.5
    moved = np.array([[zoom, 0, shift[0]], [0, zoom, shift[1]], [0, 0, 1]])
    return View(canvas, replace(lattice, homography=moved @ lattice.homography))


def typed_view(board: Board, width: int, height: int) -> View:
    """A board that came with no picture, drawn as plain tiles."""
    rows, columns = board.shape
    rim = 2 * _MARGIN - 1
    pitch = min(width / (columns + rim), height / (rows + rim), _TYPED_PITCH)
    canvas = blank(round(pitch * (rows + rim)), width, palette.SHEET)
    first = complex(width / 2 - pitch * (columns - 1) / 2, pitch * _MARGIN)
    for (row, col), tile in board.tiles():
        centre = first + pitch * complex(col, row)
        draw_tile(canvas, centre, pitch * (0.92 + 0.92j), palette.TILE)
        draw_letter(canvas, tile, centre, pitch * _TYPED_LETTER / 0.7, pitch * 0.6, palette.WHITE)
        if bonus := board.bonus.get((row, col)):
            draw_bonus(canvas, bonus, centre - pitch * (0.3 + 0.36j), pitch * 0.14)
    homography = np.array([[pitch, 0, first.real], [0, pitch, first.imag], [0, 0, 1]])
    return View(canvas, Lattice(rows, columns, homography, _TYPED_LETTER))


def _resized(pixels: Canvas, zoom: float) -> Canvas:
    """Halving is quick and keeps fine detail from shimmering; one more step does the rest."""
    while zoom <= 0.5 and min(pixels.shape[:2]) > 1:
        pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        zoom *= 2
    smooth = cv2.INTER_CUBIC if zoom > 1.5 else cv2.INTER_LINEAR
    return cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=smooth)


def _paste(canvas: Canvas, pixels: Canvas, x: int, y: int) -> None:
    area = canvas[max(y, 0) :, max(x, 0) :]
    part = pixels[max(-y, 0) :, max(-x, 0) :][: area.shape[0], : area.shape[1]]
    area[: part.shape[0], : part.shape[1]] = part
