"""The best paths, on the board's own tiles.

Arrows stay outside an oval round each letter. Inside it, a path passes behind the letter.
"""

import cmath
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from wordtrace.picture import palette
from wordtrace.picture.palette import Colour
from wordtrace.picture.plane import Plane
from wordtrace.picture.shapes import Canvas, line, polygon
from wordtrace.picture.tiles import draw_mark
from wordtrace.picture.view import View
from wordtrace.solver.board import Board, Cell

Path = Sequence[Cell]

# In pitches.
_SHAFT = 0.08
_HEAD_WIDTH = 0.22
_HEAD_LENGTH = 0.17
_WIDEST_LANES = 2.3  # in arrows: those that share a step slim down to fit
_RIM = 0.011
_RING = 0.05
_MARK = 0.125
_HALO = 0.018
_CURVE = 0.2
_LONGEST_REACH = 0.37  # of a letter's oval along a step, so that an arrow always has room

_SATURATION = 0.45
_BEHIND = 0.6  # a path's opacity behind a letter
_STROKE = 0.3  # of the greatest contrast with the tile: what counts as part of the letter
_ALONG = np.linspace(0, 1, 11)[:, None]
_BEZIER = np.array([1, 3, 3, 1]) * _ALONG ** np.arange(4) * (1 - _ALONG) ** np.arange(3, -1, -1)
_BOLD_BELOW = 170  # pixels of pitch: on smaller tiles, arrows grow so that a phone still shows them
_BOLDEST = 1.6
_SPOTS_BELOW = 125  # pixels of pitch
_SPOT = 0.4  # opacity
_SMALLEST_MARK = 21  # pixels: a digit that a phone still shows
_MARK_DIRECTIONS = [cmath.rect(1, np.radians(a)) for a in (135, 45, 225, 315, 180, 270, 0, 90)]
"""In order of preference. Games print their badges and values in the top corners."""


def draw_paths(view: View, board: Board, paths: Sequence[Path], doubtful: Sequence[Cell]) -> None:
    """Draw up to three paths, best first, and a question mark on each tile in doubt."""
    plane = Plane(view, board)
    steps = _steps_in_lanes(plane, paths)
    _mute(plane.canvas)
    if plane.pitch < _SPOTS_BELOW:
        _tint_tiles(plane, paths)
    plain = plane.canvas.copy()
    _join_arrows(plane, steps)
    for cell in {cell for path in paths for cell in path[1:-1]}:
        _bring_letter_forward(plane, cell, plain)
    for cell in doubtful:
        _draw_doubt_frame(plane, cell)
    for number, path in enumerate(paths):
        sharing = [other for other, rival in enumerate(paths) if rival[0] == path[0]]
        _draw_start_ring(plane, path[0], sharing.index(number), len(sharing), number)
    for number in reversed(range(len(paths))):
        for tail, tip, slim in steps[number]:
            _draw_arrow(plane, tail, tip, slim, palette.PATHS[number])
    marks = [(path[0], str(n + 1), palette.PATHS[n]) for n, path in enumerate(paths)]
    _draw_marks(plane, paths, marks + [(cell, "?", palette.DOUBT) for cell in doubtful])


Step = tuple[complex, complex, float]
"""An arrow's tail, its tip, and its width as a multiple of the usual."""


def _steps_in_lanes(plane: Plane, paths: Sequence[Path]) -> list[list[Step]]:
    users = defaultdict(list)
    for number, path in enumerate(paths):
        for step in pairwise(path):
            users[frozenset(step)].append(number)

    boldness = min(max(1, _BOLD_BELOW / plane.pitch), _BOLDEST)

    def arrow(number: int, start: Cell, end: Cell) -> Step:
        span = plane.centre(end) - plane.centre(start)
        ahead = span / abs(span)
        sharing = users[frozenset((start, end))]
        slim = min(boldness, _WIDEST_LANES / len(sharing))
        lane = (sharing.index(number) - (len(sharing) - 1) / 2) * slim * (_HEAD_WIDTH + _RIM)
        aside = lane * 1j * (ahead if start < end else -ahead)
        leave, enter = (min(plane.edge(c, ahead), _LONGEST_REACH * abs(span)) for c in (start, end))
        tail, tip = plane.centre(start) + ahead * leave, plane.centre(end) - ahead * enter
        return tail + aside, tip + aside, slim

    return [[arrow(n, *step) for step in pairwise(path)] for n, path in enumerate(paths)]


def _mute(canvas: Canvas) -> None:
    """Drain the game's colours, so that none of them can be taken for a path's."""
    grey = cv2.cvtColor(cv2.cvtColor(canvas, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    cv2.addWeighted(canvas, _SATURATION, grey, 1 - _SATURATION, 0, canvas)


def _tint_tiles(plane: Plane, paths: Sequence[Path]) -> None:
    """Among many small tiles, arrows alone are hard to find."""
    spots = plane.canvas.copy()
    for number in reversed(range(len(paths))):
        for cell in paths[number]:
            polygon(spots, plane.ring(cell, _RING), palette.PATHS[number])
    cv2.addWeighted(spots, _SPOT, plane.canvas, 1 - _SPOT, 0, plane.canvas)


def _join_arrows(plane: Plane, steps: list[list[Step]]) -> None:
    """Carry each arrow on to the next by a curve, so that the eye follows a path across a tile."""
    for number in reversed(range(len(steps))):
        for (before, start, slim), (end, after, _) in pairwise(steps[number]):
            arriving, leaving = (v / abs(v) * _CURVE for v in (start - before, after - end))
            controls = [start - arriving / 2, start + arriving, end - leaving, end]
            curve = plane.project(_BEZIER @ np.array(controls))
            line(plane.canvas, curve, plane.pitch * _SHAFT * slim - 1, palette.PATHS[number])


def _bring_letter_forward(plane: Plane, cell: Cell, plain: Canvas) -> None:
    """Restore a letter's strokes and a halo round them, and fade the paths that pass behind."""
    outline = plane.ring(cell, _HALO)
    x, y = (
        axis.round().astype(int).clip(0, size - 1)
        for axis, size in ((outline.real, plain.shape[1]), (outline.imag, plain.shape[0]))
    )
    area = np.s_[y.min() : y.max() + 1, x.min() : x.max() + 1]
    grey = cv2.cvtColor(plain[area], cv2.COLOR_RGB2GRAY)
    tile = int(np.sort(grey[y - y.min(), x - x.min()])[len(x) // 2])
    contrast = cv2.absdiff(grey, np.full_like(grey, tile))
    strokes = (contrast > _STROKE * contrast.max()).astype(np.uint8)
    halo = 2 * round(_HALO * plane.pitch) + 1
    cover = cv2.blur(
        cv2.dilate(strokes, np.ones((halo, halo), np.uint8)).astype(np.float32), (3, 3)
    )
    cover = np.maximum(cover, 1 - _BEHIND)
    cv2.blendLinear(plain[area], plane.canvas[area], cover, 1 - cover, plane.canvas[area])


def _draw_arrow(plane: Plane, tail: complex, tip: complex, slim: float, colour: Colour) -> None:
    length = abs(tip - tail)
    neck = length - min(_HEAD_LENGTH * (1 + slim) / 2, 0.75 * length)
    shaft, head = 0.5j * slim * _SHAFT, 0.5j * slim * _HEAD_WIDTH
    side = np.array([shaft, neck + shaft, neck + head])
    outline = np.concatenate([side, [length], side[::-1].conj()])
    projected = plane.project(tail + outline * (tip - tail) / length)
    line(plane.canvas, projected, max(3, 2 * _RIM * plane.pitch), palette.INK)
    polygon(plane.canvas, projected, colour)


def _draw_start_ring(plane: Plane, cell: Cell, part: int, parts: int, number: int) -> None:
    """Paths that start on one tile each colour a part of its ring."""
    ring = plane.ring(cell, _RING / 2 + _RIM)
    if part == 0:
        line(plane.canvas, ring, (_RING + 2 * _RIM) * plane.pitch + 1, palette.INK)
    arc = ring[len(ring) * part // parts : len(ring) * (part + 1) // parts + 1]
    line(plane.canvas, arc, _RING * plane.pitch, palette.PATHS[number])


def _draw_doubt_frame(plane: Plane, cell: Cell) -> None:
    frame = plane.project(plane.centre(cell) + 0.46 * np.array([1, 1j, -1, -1j, 1]) * (1 + 1j))
    line(plane.canvas, frame, (0.03 + 2 * _RIM) * plane.pitch + 1, palette.INK)
    line(plane.canvas, frame, 0.03 * plane.pitch, palette.DOUBT)


def _draw_marks(plane: Plane, paths: Sequence[Path], marks: list[tuple[Cell, str, Colour]]) -> None:
    """Put each mark on the side of its tile that is farthest from arrows and other marks."""
    radius = max(_MARK, min(_SMALLEST_MARK / plane.pitch, 0.25))
    busy = [
        plane.centre(start) * share + plane.centre(end) * (1 - share)
        for path in paths
        for start, end in pairwise(path)
        for share in (0.3, 0.5, 0.7)
    ]
    for cell, label, colour in marks:
        places = [plane.centre(cell) + d * (plane.edge(cell, d) + radius) for d in _MARK_DIRECTIONS]
        room = np.abs(np.subtract.outer(places, busy)).min(axis=1, initial=2.5 * radius)
        busy.append(places[room.argmax()])
        draw_mark(plane.canvas, label, plane.project(busy[-1:])[0], radius * plane.pitch, colour)
