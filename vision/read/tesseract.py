"""The second reader: Tesseract, in one process for a whole board."""

import os
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import pytesseract
from PIL import Image

from wordtrace.solver.board import HOLE, Cell, is_tile
from wordtrace.solver.errors import Unreadable, WrongCall
from wordtrace.vision.find.survey import Survey
from wordtrace.vision.read.strings import as_displayed
from wordtrace.vision.reading import Guess
from wordtrace.vision.slicing import Pixels, Pyramid, Window, string_width

TIMEOUT = 20
"""Seconds for a whole board."""
PAGE = Window(96, 56, 1.75)
"""Capitals about 32 pixels high, which Tesseract reads best."""
REPEATS = 4
LOOKALIKES = str.maketrans("|1l![]0°5$8¢€", "IIIIIIOOSSBCC")
INSTALL = (
    "Debian or Ubuntu: apt-get install tesseract-ocr; macOS: brew install tesseract; "
    "Windows: winget install UB-Mannheim.TesseractOCR"
)


def require() -> None:
    """Raise `WrongCall`, with the install command, if Tesseract is missing."""
    if not shutil.which("tesseract"):
        raise WrongCall(f"Tesseract is not installed. {INSTALL}")


def read_tiles(picture: Pyramid, survey: Survey, turn: int | None) -> dict[Cell, Guess]:
    """Each cell's tile. The tile model has found the letters, and which way up they are."""
    lattice, looks = survey.lattice, survey.tiles()
    sides = (string_width(lattice.aspect, lattice.letter) / lattice.letter, PAGE.span)
    turns = [int(look.odds["turn"].argmax()) if turn is None else turn for look in looks.values()]
    axes = np.concatenate(
        [lattice.letter_axes([cell], way) for cell, way in zip(looks, turns, strict=True)]
    )
    patches = picture.cut(np.array([look.centre for look in looks.values()]), axes * sides, PAGE)
    width = round(PAGE.height * sides[0] / sides[1])
    pages = [
        _page(np.asarray(cv2.resize(patch, (width, PAGE.height)), np.uint8), look.is_long)
        for patch, look in zip(patches, looks.values(), strict=True)
    ]
    small = np.mean([look.odds["letter"][-26:].sum() for look in looks.values()]) > 0.5
    guesses = {cell: Guess(HOLE, 1 - look.presence) for cell, look in survey.cells.items()}
    for (cell, look), (text, confidence) in zip(looks.items(), _recognise(pages), strict=True):
        guesses[cell] = _as_tile(text.upper() if small else text, confidence, look.is_long)
    return guesses


def _page(patch: Pixels, is_long: bool) -> Image.Image:
    """The letters alone, black on white. Tesseract misreads a lone letter, so one is repeated."""
    height, width = patch.shape
    inset = height // 6
    middle = patch[inset:-inset, max(0, (width - height) // 2 + inset) :][:, : height - 2 * inset]
    level, light = cv2.threshold(middle, 0, 1, cv2.THRESH_OTSU)
    rim = np.concatenate([light[0], light[-1], light[:, 0], light[:, -1]])
    ink = patch <= level if rim.mean() > 0.5 else patch > level
    _, labels, stats, centres = cv2.connectedComponentsWithStats(ink.view(np.uint8))
    reach = (0.42 * width if is_long else height / 5, height / 5)
    wanted = (abs(centres - (width / 2, height / 2)) < reach).all(axis=1)
    wanted &= (stats[:, 3] < 0.85 * height) & (stats[:, 4] > height / 6)
    wanted[0] = False
    left, _, across, _ = cv2.boundingRect(wanted[labels].view(np.uint8))
    letters = np.pad(wanted[labels][:, left : left + across], ((0, 0), (3, 3)))
    return Image.fromarray(~np.pad(np.tile(letters, 1 if is_long else REPEATS), 10)).convert("L")


def _recognise(pages: list[Image.Image]) -> list[tuple[str, float]]:
    """The text of each page and Tesseract's confidence in it."""
    os.environ.setdefault("OMP_THREAD_LIMIT", "1")  # its threads only slow such small pages
    try:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "tiles.tif"  # only by its path is a TIFF read page by page
            pages[0].save(file, save_all=True, append_images=pages[1:])
            table = pytesseract.image_to_data(str(file), config="--psm 7", timeout=TIMEOUT)
        found = [("", 0.0)] * len(pages)
        rows = [line.split("\t") for line in table.splitlines()[1:]]
        if {int(row[1]) for row in rows} != set(range(1, len(pages) + 1)):
            raise ValueError("its answer does not match the tiles")
        for _, page, *_, confidence, text in rows:
            if text.strip():
                found[int(page) - 1] = (
                    found[int(page) - 1][0] + text.strip(),
                    float(confidence) / 100,
                )
    except (RuntimeError, OSError, ValueError, IndexError) as error:
        cause = " ".join(str(error).split())[:200]
        raise Unreadable(f"Tesseract failed ({cause}); try --ocr builtin") from error
    return found


def _as_tile(text: str, confidence: float, is_long: bool) -> Guess:
    """A repeated letter is decided by vote. What Tesseract cannot read is mostly a bare I."""
    text = "".join(c for c in text.translate(LOOKALIKES).upper() if c.isalpha() or c in "-/")
    if text and not is_long:
        letter, votes = Counter(text).most_common(1)[0]
        confidence = (votes + confidence) / (max(len(text), REPEATS) + 1)
        text = letter if votes > 1 else ""
    return Guess(as_displayed(text), confidence) if is_tile(text) else Guess("I", 0)
