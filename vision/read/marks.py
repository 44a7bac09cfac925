"""Finds and reads the small print on tiles: numbers and bonus badges."""

from dataclasses import dataclass

import numpy as np

from wordtrace.solver.board import Cell
from wordtrace.vision import network
from wordtrace.vision.alphabet import MARK_HEADS, MARKS, head_slices
from wordtrace.vision.lattice import Lattice, points_of
from wordtrace.vision.reading import SURE, Guess
from wordtrace.vision.slicing import CELL, MARK, USUAL_PRINT, Floats, Indices, Pyramid, rotation

SMALLEST_PITCH = 30
"""Pixels below which small print would be under three pixels high, and only guessed at."""
MAYBE_NUMBERS, LIKELY_NUMBERS = 0.12, 0.4
"""Mean scores at one place on every tile. Between the two, only clear numbers are believed."""
WORTH_READING = 0.2
"""The score past which a possible badge is read."""
WITHOUT_VALUES = 0.05
"""Badges are this much rarer in a game that prints no numbers."""
SAME_BADGE = 0.25
"""Pitches within which two tiles have seen one badge."""
WELL_SIZED = 0.97
"""The mean confidence below which the print's height may have been misjudged."""
SIZES = (0.66, 0.8, 1.2)
SETTLED = 0.99
ZOOMS = (0.9, 1.1)

_HEADS = head_slices(MARK_HEADS)


@dataclass(frozen=True)
class SmallPrint:
    """A board's small print. Places are (x, y) from a letter's centre, in pitches, when upright.

    `numbers` holds the probabilities of 0 to 99, which sum to that of there being a number.
    A badge whose text is empty is one that may be there but cannot be made out.
    """

    numbers: dict[Cell, Floats]
    number_place: tuple[float, float] | None
    badges: dict[Cell, Guess]
    badge_places: dict[Cell, Floats]

    def bonus(self) -> dict[Cell, str]:
        """The badges that are there, in reading order."""
        return {cell: badge.text for cell, badge in sorted(self.badges.items()) if badge.text}


NO_PRINT = SmallPrint({}, None, {}, {})


class _Spotter:
    """The spot model's maps for some cells, and the mark model's reading at places on them."""

    def __init__(self, picture: Pyramid, lattice: Lattice, cells: list[Cell], turn: int) -> None:
        self.picture = picture
        self.centres = lattice.project(points_of(cells))
        self.axes = lattice.steps(cells) @ rotation(turn * np.pi / 2)
        self.print_axes = lattice.letter_axes(cells, turn) / lattice.letter
        maps = network.run("spots", picture.cut(self.centres, self.axes * CELL.span, CELL))
        self.side = maps.shape[-1]
        self.maps = maps.reshape(len(cells), 2, 4, -1)
        self.scores = 1 / (1 + np.exp(-self.maps[:, :, 0]))
        steps = np.arange(self.side) - (self.side - 1) / 2
        self.grid = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)

    def located(self, kind: int, spots: Indices) -> tuple[Floats, Floats]:
        """The place and height, in pitches, of the mark at one spot of each cell."""
        found = self.maps[np.arange(len(spots)), kind, 1:, spots]
        places = (self.grid[spots] + found[:, :2]) / self.side * CELL.span
        return places, np.exp(found[:, 2]) * USUAL_PRINT * CELL.span

    def pixels(self, which: Indices, places: Floats) -> Floats:
        """Places on some of the cells, in the picture."""
        return self.centres[which] + (self.axes[which] @ places[:, :, None])[:, :, 0]

    def read(self, which: Indices, places: Floats, height: float) -> dict[str, Floats]:
        """Each head's odds at `places` on some of the cells, with more looks where unsure."""
        centres, axes = self.pixels(which, places), self.print_axes[which] * height * MARK.span
        odds = self._look(centres, axes)
        if _sureness(odds).mean() < WELL_SIZED:
            sized = {1.0: odds} | {size: self._look(centres, axes * size) for size in SIZES}
            size, odds = max(sized.items(), key=lambda look: _sureness(look[1]).mean())
            axes = axes * size
        if (again := _sureness(odds) < SETTLED).any():
            looks = [self._look(centres[again], axes[again] * zoom) for zoom in ZOOMS]
            for head in odds:
                odds[head][again] = np.mean(
                    [odds[head][again], *(look[head] for look in looks)], axis=0
                )
        return odds

    def _look(self, centres: Floats, axes: Floats) -> dict[str, Floats]:
        scores = network.run("marks", self.picture.cut(centres, axes, MARK))
        return {name: network.softmax(scores[:, part]) for name, part in _HEADS.items()}


def _sureness(odds: dict[str, Floats]) -> Floats:
    """For each patch, the probability of its likeliest number or bonus."""
    number = odds["mark"][:, 1] * odds["tens"].max(axis=1) * odds["ones"].max(axis=1)
    return np.maximum(number, odds["mark"][:, 2:].max(axis=1))


def read_small_print(
    picture: Pyramid, lattice: Lattice, cells: list[Cell], turn: int
) -> SmallPrint:
    """The numbers and badges on `cells`, whose letters are turned by `turn` quarters."""
    if abs(np.linalg.det(lattice.steps(cells))).mean() < SMALLEST_PITCH**2:
        return NO_PRINT
    spotter = _Spotter(picture, lattice, cells, turn)
    numbers, place = _numbers(spotter, cells)
    badges = _badges(spotter, cells, 1 if numbers else WITHOUT_VALUES)
    return SmallPrint(numbers, place, *badges)


def _numbers(
    spotter: _Spotter, cells: list[Cell]
) -> tuple[dict[Cell, Floats], tuple[float, float] | None]:
    """A game prints every value in one place, so the tiles find it together."""
    scores = spotter.scores[:, 0]
    shared = scores.mean(axis=0)
    if shared.max() < MAYBE_NUMBERS:
        return {}, None
    near = abs(spotter.grid - spotter.grid[shared.argmax()]).max(axis=1) <= 1
    places, heights = spotter.located(0, (scores * near).argmax(axis=1))
    usual = np.median(places, axis=0)
    trust = (scores * near).max(axis=1, keepdims=True)
    places = usual + (places - usual) * trust
    odds = spotter.read(np.arange(len(cells)), places, float(np.median(heights)))
    if shared.max() < LIKELY_NUMBERS and _sureness(odds).mean() < SURE:
        return {}, None
    numbers = (odds["tens"][:, :, None] * odds["ones"][:, None]).reshape(-1, 100)
    numbers *= odds["mark"][:, 1:2]
    return dict(zip(cells, numbers, strict=True)), (float(usual[0]), float(usual[1]))


def _badges(
    spotter: _Spotter, cells: list[Cell], prior: float
) -> tuple[dict[Cell, Guess], dict[Cell, Floats]]:
    scores = spotter.scores[:, 1].max(axis=1)
    which = np.flatnonzero(scores > WORTH_READING)
    if not len(which):
        return {}, {}
    which = which[np.argsort(-scores[which])]
    places, heights = (
        part[which] for part in spotter.located(1, spotter.scores[:, 1].argmax(axis=1))
    )
    odds = spotter.read(which, places, float(np.median(heights)))["mark"]
    pitch = np.sqrt(abs(np.linalg.det(spotter.axes[0])))
    badges: dict[Cell, Guess] = {}
    pixels: dict[Cell, Floats] = {}
    for index, pixel, marks in zip(which, spotter.pixels(which, places), odds, strict=True):
        if any(np.linalg.norm(pixel - other) < SAME_BADGE * pitch for other in pixels.values()):
            continue
        bonuses, spotted = marks[2:], scores[index]
        there = bonuses.sum() * spotted * prior
        there /= there + (1 - bonuses.sum()) * (1 - spotted) + 1e-9
        if there > 0.5:
            badges[cells[index]] = Guess(
                MARKS[2 + bonuses.argmax()], float(there * bonuses.max() / bonuses.sum())
            )
            pixels[cells[index]] = pixel
        else:
            badges[cells[index]] = Guess("", float(1 - there))
    return badges, pixels
