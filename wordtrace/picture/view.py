"""The board as the player saw it, brought to a size that a phone shows."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from wordtrace.picture import palette
from wordtrace.picture.shapes import Canvas, blank
from wordtrace.picture.tiles import draw_bonus, draw_letter, draw_tile
from wordtrace.solver.board import Board
from wordtrace.vision.lattice import Lattice

_MARGIN = 0.6
"""Pitches shown beyond the outer letters' centres: the tiles, and a little of their setting."""

_WORTH_ZOOMING = 1.33
"""A board that could be shown this much larger, as on a desktop or in a far photo, is."""

_TALLEST_SCREEN = 2.5  # in widths; anything taller is a scrolling capture

_TYPED_LETTER = 0.36
_TYPED_PITCH = 240


@dataclass(frozen=True)
class View:
    """Pixels to draw on, and where the board's cells are in them."""

    pixels: Canvas
    lattice: Lattice


@dataclass(frozen=True)
class Frame:
    """A picture magnified by `zoom` and seen through a window `width` wide.

    `origin` is the (x, y) in the picture of the window's corner. The board lies between the
    window's rows `top` and `bottom`, and the picture ends at its row `height`.
    """

    pixels: Canvas
    lattice: Lattice
    origin: NDArray[np.float64]
    zoom: float
    width: int
    top: int
    bottom: int
    height: int

    def rows(self, top: int, bottom: int) -> View:
        """These rows of the window, as new pixels."""
        size = np.array(self.pixels.shape[1::-1])
        origin = self.origin + np.array([0, top / self.zoom])
        extent = np.array([self.width, bottom - top]) / self.zoom
        start = np.floor(origin).clip(0, size - 1).astype(int)
        stop = np.ceil(origin + extent + 1).clip(start + 1, size).astype(int)
        cut = _resized(self.pixels[start[1] : stop[1], start[0] : stop[0]], self.zoom)
        offset = ((start - origin) * self.zoom).round().astype(int)
        canvas = blank(bottom - top, self.width, palette.SHEET)
        _paste(canvas, cut, *offset)

        x, y = offset + (0.5 - start) * self.zoom - 0.5
        moved = np.array([[self.zoom, 0, x], [0, self.zoom, y], [0, 0, 1]])
        return View(canvas, replace(self.lattice, homography=moved @ self.lattice.homography))


def whole_frame(close: Frame) -> Frame | None:
    """All of a close frame's picture, or None if its board would be too small for a phone."""
    pixels, lattice, width = close.pixels, close.lattice, close.width
    low, high = _bounds(pixels, lattice)
    zoom = width / pixels.shape[1]
    height = round(pixels.shape[0] * zoom)
    if close.zoom > _WORTH_ZOOMING * zoom or height > _TALLEST_SCREEN * width:
        return None
    top, bottom = max(0, round(low[1] * zoom)), min(height, round(high[1] * zoom))
    return Frame(pixels, lattice, np.zeros(2), zoom, width, top, max(bottom, top + 1), height)


def close_frame(pixels: Canvas, lattice: Lattice, width: int, height: int) -> Frame:
    """The board alone, as large as fits, with its surroundings filling the width."""
    low, high = _bounds(pixels, lattice)
    extent = np.maximum(high - low, 1)
    zoom = float(min(width / extent[0], height / extent[1]))
    height = max(1, round(extent[1] * zoom))
    origin = (low + high - np.array([width, height]) / zoom) / 2
    return Frame(pixels, lattice, origin, zoom, width, 0, height, height)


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
    if min(pixels.shape[:2]) * zoom <= 0.5:  # OpenCV refuses to make an empty picture
        return pixels[:1]
    smooth = cv2.INTER_CUBIC if zoom > 1.5 else cv2.INTER_LINEAR
    return cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=smooth)


def _bounds(pixels: Canvas, lattice: Lattice) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The least and greatest (x, y) of the board and its margin."""
    right, bottom = lattice.columns - 1 + _MARGIN, lattice.rows - 1 + _MARGIN
    corners = lattice.project([(x, y) for x in (-_MARGIN, right) for y in (-_MARGIN, bottom)])
    size = np.array(pixels.shape[1::-1])
    corners = corners.clip(-0.05 * size, 1.05 * size)  # a steep tilt can throw one far outside
    return corners.min(axis=0), corners.max(axis=0)


def _paste(canvas: Canvas, pixels: Canvas, x: int, y: int) -> None:
    area = canvas[max(y, 0) :, max(x, 0) :]
    part = pixels[max(-y, 0) :, max(-x, 0) :][: area.shape[0], : area.shape[1]]
    area[: part.shape[0], : part.shape[1]] = part
