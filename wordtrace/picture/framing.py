"""Which parts of the user's picture are shown, and how large.

A phone's screen is shown at its full width, without the empty stretches above and below its
board. Of a desktop or a photo, only the board's surroundings are shown.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordtrace.picture.layout import WIDTH
from wordtrace.picture.places import Places
from wordtrace.picture.shapes import Area, Photo
from wordtrace.picture.strips import Strip, telling_strips
from wordtrace.vision.lattice import Lattice

_SETTING = 0.66
"""Pitches shown beyond the outer letters' centres: the tiles, and a little of their setting."""

_MARKS = 0.55
"""Pitches beyond those centres that our own marks need, even past the picture's edge."""

_SMALLEST_ON_A_PHONE = 0.6
"""An upright screen is shown at its full width if its board keeps this share of its best size."""

# The height, in pixels, that a board is given: more for more rows, within limits.
_HEIGHT_PER_ROW = 100
_BOARD_HEIGHTS = (740, 1100)

_LIGHTEST = 175
"""Of 255. A lighter board is dimmed to this, so that a path stands out from any colour of tile."""

_SAMPLES = 24  # across and down the board, to judge how light it is

_SPOT_PER_LETTER = 0.72  # a disc of this radius, in letter heights, hides a wide capital
_SPOTS = (0.32, 0.37)  # pitches: any larger would leave no room for an arrow between two


@dataclass(frozen=True)
class Frame:
    """The picture magnified by `zoom`, from its column `left`, as strips one below another.

    `size` is the picture's (width, height), and `board` is the strip that holds the board.
    """

    size: tuple[int, int]
    zoom: float
    left: float
    strips: list[Strip]
    board: Strip
    brightness: float

    @property
    def height(self) -> int:
        return sum(map(self._height_of, self.strips))

    def photos(self) -> list[Photo]:
        photos = []
        for strip in self.strips:
            area = Area(0, self._top_of(strip), WIDTH, self._height_of(strip))
            photos += self.photo_of(area, strip, self.brightness)
        return photos

    def photo_of(self, area: Area, strip: Strip, brightness: float = 1) -> list[Photo]:
        """What a strip shows in this area of the drawing, if any of the picture lies there."""
        x0, y0 = -self.left * self.zoom, self._top_of(strip) - strip.top * self.zoom
        width, height = (side * self.zoom for side in self.size)
        left, right = max(area.x, x0), min(area.x + area.width, x0 + width)
        top, bottom = max(area.y, y0), min(area.y + area.height, y0 + height)
        if right <= left or bottom <= top:
            return []
        shown = Area(left, top, right - left, bottom - top)
        corner = (left - x0) / width, (top - y0) / height
        return [Photo(shown, Area(*corner, shown.width / width, shown.height / height), brightness)]

    def places(self, lattice: Lattice) -> Places:
        corner = np.array([self.left, self.board.top])
        points = ((lattice.centres() + 0.5 - corner) * self.zoom) @ np.array([1, 1j])
        points += 1j * self._top_of(self.board)
        centres = dict(zip(lattice.cells(), points.ravel().tolist(), strict=True))
        middle = lattice.rows // 2, lattice.columns // 2
        steps = np.linalg.norm(lattice.steps([middle])[0], axis=0)
        spot = _SPOT_PER_LETTER * lattice.letter * steps[1] / steps.min()
        return Places(centres, float(steps.min() * self.zoom), float(np.clip(spot, *_SPOTS)))

    def _height_of(self, strip: Strip) -> int:
        return max(1, round((strip.bottom - strip.top) * self.zoom))

    def _top_of(self, strip: Strip) -> int:
        return sum(map(self._height_of, self.strips[: self.strips.index(strip)]))


def frame(pixels: NDArray[np.uint8], lattice: Lattice) -> Frame:
    """Choose the magnification, and the columns and rows to show."""
    height, width = pixels.shape[:2]
    low, high = _bounds(lattice, width, height)
    room = np.array([WIDTH, np.clip(_HEIGHT_PER_ROW * lattice.rows, *_BOARD_HEIGHTS)])
    best = float((room / np.maximum(high - low, 1)).min())
    board = Strip(float(low[1]), float(high[1]))
    upright_screen = lattice.square_on and height > width
    whole = upright_screen and WIDTH / width >= _SMALLEST_ON_A_PHONE * best
    zoom = min(best, WIDTH / width) if whole else best
    left = _left_edge(float(low[0]), float(high[0]), WIDTH / zoom, width)
    strips = [board]
    if lattice.square_on:
        in_window = pixels[:, max(0, int(left)) : int(left + WIDTH / zoom)]
        strips = telling_strips(in_window, board, zoom)
        board = next(strip for strip in strips if strip.top <= board.top < strip.bottom)
    return Frame((width, height), zoom, left, strips, board, _brightness(pixels, low, high))


def _brightness(
    pixels: NDArray[np.uint8], low: NDArray[np.float64], high: NDArray[np.float64]
) -> float:
    """Judged by the board's lightest tenth. A dark photo or a dark theme is left as it is."""
    last = np.array(pixels.shape[1::-1]) - 1
    columns, rows = np.linspace(low.clip(0, last), high.clip(0, last), _SAMPLES, dtype=int).T
    levels = np.sort(pixels[np.ix_(rows, columns)].max(axis=-1), axis=None)
    return _LIGHTEST / max(_LIGHTEST, int(levels[-len(levels) // 10]))


def _left_edge(low: float, high: float, window: float, width: int) -> float:
    """Centre a window on the board, then move it to show as much of the picture as it can."""
    start, stop = min(low, 0), max(high, width)
    if window >= stop - start:
        return (start + stop - window) / 2
    return min(max((low + high - window) / 2, start), stop - window)


def _bounds(
    lattice: Lattice, width: int, height: int
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The least and greatest (x, y) of the board. Its setting stops at the picture's edges."""

    def corners(beyond: float) -> NDArray[np.float64]:
        columns, rows = ((-beyond, n - 1 + beyond) for n in (lattice.columns, lattice.rows))
        return lattice.project([(x, y) for x in columns for y in rows])

    size = np.array([width, height])
    tiles = corners(_MARKS).clip(-size / 2, 1.5 * size)  # a steep tilt can throw one far outside
    points = np.concatenate([tiles, corners(_SETTING).clip(0, size)])
    return points.min(axis=0), points.max(axis=0)
