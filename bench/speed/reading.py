"""Finding and reading the grid, beside OCR libraries that are handed the grid."""

import os
import shutil
from collections.abc import Callable, Iterator
from importlib.util import find_spec

import cv2
import numpy as np

from bench.speed.harness import ROOT, Row, Settings, race, skipped, times_as_fast
from wordtrace.vision.loading import load
from wordtrace.vision.reader import read_board
from wordtrace.vision.slicing import Pixels

FIXTURES = ("word-hunt.png", "ruzzle.png", "wordament.png", "bare-letters.png", "hints.png")
SCREENS = (
    "word-hunt-02.png",
    "ruzzle-01.png",
    "wordament-02.jpg",
    "strands-01.jpeg",
    "squaredle-03.png",
)
WORK = "grid found and read, warm, five screens"

TileReader = Callable[[Pixels], object]


def _tesseract() -> TileReader | None:
    import pytesseract

    if not shutil.which("tesseract"):
        return None
    os.environ["OMP_THREAD_LIMIT"] = "1"  # its fastest setting on single letters
    return lambda tile: pytesseract.image_to_string(tile, config="--psm 10")


def _rapidocr() -> TileReader | None:
    if not find_spec("rapidocr"):
        return None
    from rapidocr import RapidOCR

    engine = RapidOCR(params={"Global.log_level": "error"})
    return lambda tile: engine(tile, use_det=False, use_cls=False)


def _tiles(pixels: Pixels) -> list[Pixels]:
    """The middle of each cell, 64 pixels square, ready for a peer."""
    lattice = read_board(pixels).lattice
    side = round(0.75 * lattice.homography[1, 1])
    patches = (
        cv2.getRectSubPix(pixels, (side, side), (x, y)) for x, y in lattice.centres().reshape(-1, 2)
    )
    return [
        np.asarray(cv2.resize(patch, (64, 64), interpolation=cv2.INTER_AREA), np.uint8)
        for patch in patches
    ]


def _race(screens: list[Pixels], peer: TileReader, repeats: int) -> list[float]:
    tiles = [tile for pixels in screens for tile in _tiles(pixels)]
    peer(tiles[0])
    return race(
        lambda: list(map(read_board, screens)),
        lambda: list(map(peer, tiles)),
        repeats=repeats,
        warm_up=False,
    )


def rows(settings: Settings) -> Iterator[Row]:
    files = [ROOT / "fixtures" / "screenshots" / name for name in FIXTURES]
    if settings.cases and (corpus := settings.cases.parent / "corpus").is_dir():
        files = [corpus / name for name in SCREENS]
    screens = [load(file).pixels for file in files]
    for beside, peer, target in (
        ("pytesseract, tile by tile", _tesseract(), 20),
        ("RapidOCR, recognition only", _rapidocr(), 15),
    ):
        if peer is None:
            yield skipped(WORK, beside, "not installed")
        else:
            ours, theirs = _race(screens, peer, settings.size(3, 1))
            yield times_as_fast(WORK, f"{beside}, handed the grid", ours, theirs, target)
