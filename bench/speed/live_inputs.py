"""Different boards, made by moving one fixture's tiles about. The tests use them too."""

import json
import random
from dataclasses import dataclass

from PIL import Image

from bench.speed.harness import ROOT
from bench.speed.picture_inputs import encoded

_FIXTURES = ROOT / "fixtures" / "screenshots"
_ORIGINAL = "word-hunt.png"


@dataclass(frozen=True)
class Screen:
    """A PNG's bytes, and the tiles that it shows."""

    data: bytes
    rows: list[list[str]]


def different_screens(count: int, shrink: int = 1) -> list[Screen]:
    labels = map(json.loads, (_FIXTURES / "labels.jsonl").read_text("utf-8").splitlines())
    label = next(label for label in labels if label["file"] == _ORIGINAL)
    image = Image.open(_FIXTURES / _ORIGINAL).convert("RGB").reduce(shrink)
    return [_shuffled(image, label["rows"], label["box"], seed) for seed in range(count)]


def _shuffled(image: Image.Image, rows: list[list[str]], box: list[float], seed: int) -> Screen:
    height, width = len(rows), len(rows[0])
    left, top, right, bottom = (part * size for part, size in zip(box, image.size * 2, strict=True))
    across, down = (right - left) / width, (bottom - top) / height
    cells = [(row, column) for row in range(height) for column in range(width)]
    corners = {(r, c): (round(left + c * across), round(top + r * down)) for r, c in cells}
    shuffled, tiles = image.copy(), [list(row) for row in rows]
    for (row, column), source in zip(
        cells, random.Random(seed).sample(cells, len(cells)), strict=True
    ):
        x, y = corners[source]
        shuffled.paste(image.crop((x, y, x + int(across), y + int(down))), corners[row, column])
        tiles[row][column] = rows[source[0]][source[1]]
    return Screen(encoded(shuffled, "PNG", compress_level=1), tiles)
