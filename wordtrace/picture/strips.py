"""Finds the rows of a screenshot that tell the player something: a clue, a timer, answer slots."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# In pixels of the drawing.
_SAMPLE = 4
_PADDING = 16
_ROOM_ABOVE = 340
_ROOM_BELOW = 200
_TALLEST_PANEL = 200

_EDGE = 48  # of 255: a change along a row that print makes and wallpaper does not
_FAINT_EDGE = 16
_SIDES = 0.07  # of the width: a phone's frame or a scroll bar may run down here
_PHONE = 1.7  # a screen at least this many widths high has the system's bars
_STATUS_BAR, _HOME_BAR = 0.055, 0.025  # of its height


class Strip(NamedTuple):
    """Rows of the user's picture."""

    top: float
    bottom: float


def telling_strips(pixels: NDArray[np.uint8], board: Strip, zoom: float) -> list[Strip]:
    """The board and as much of the print above and below it as there is room for, nearest first.

    Strips that touch are joined. `zoom` is the drawing's pixels for each of the picture's.
    """
    height = len(pixels)
    printed = _printed(pixels, max(1, round(_SAMPLE / zoom)))
    padding = _PADDING / zoom
    above = [
        Strip(max(0, s.top - padding), s.bottom + padding) for s in printed if s.top < board.top
    ]
    below = [
        Strip(s.top - padding, min(height, s.bottom + padding))
        for s in printed
        if s.bottom > board.bottom
    ]
    upwards = _fitting([_flipped(s) for s in reversed(above)], -board.top, _ROOM_ABOVE / zoom)
    downwards = _fitting(below, board.bottom, _ROOM_BELOW / zoom)
    joined: list[Strip] = []
    for strip in [*map(_flipped, reversed(upwards)), board, *downwards]:
        if joined and strip.top <= joined[-1].bottom + padding:
            joined[-1] = Strip(joined[-1].top, strip.bottom)
        else:
            joined.append(strip)
    return joined


def _printed(pixels: NDArray[np.uint8], step: int) -> list[Strip]:
    """Runs of rows that have sharp changes along them, with any faint panel that they lie on."""
    height, width = pixels.shape[:2]
    side = int(_SIDES * width)
    green = pixels[::step, side : width - side : step, 1].astype(np.int16)
    changes = abs(green[:, 2:] - green[:, :-2])  # two apart, since one may fall on a soft edge
    printed, faint = ((changes > least).sum(axis=1) >= 2 for least in (_EDGE, _FAINT_EDGE))
    for top, bottom in _runs(faint):
        if (bottom - top) * _SAMPLE <= _TALLEST_PANEL and printed[top:bottom].any():
            printed[top:bottom] = True
    strips = [Strip(top * step, bottom * step) for top, bottom in _runs(printed)]
    if height < _PHONE * width:
        return strips
    first, last = _STATUS_BAR * height, (1 - _HOME_BAR) * height
    return [strip for strip in strips if strip.bottom > first and strip.top < last]


def _runs(flags: NDArray[np.bool_]) -> list[list[int]]:
    """Where each run of true flags starts and stops."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2).tolist()


def _fitting(strips: list[Strip], edge: float, room: float) -> list[Strip]:
    """What these strips add below an edge, up to the first that would not fit in the room."""
    kept = []
    for strip in strips:
        added = Strip(max(strip.top, edge), max(strip.bottom, edge))
        room -= added.bottom - added.top
        if room < 0:
            break
        kept.append(added)
        edge = added.bottom
    return kept


def _flipped(strip: Strip) -> Strip:
    return Strip(-strip.bottom, -strip.top)
