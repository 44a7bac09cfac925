"""Finds and runs the Tesseract program, in one process for many pages."""

import os
import shutil
import tempfile
from pathlib import Path

import pytesseract
from PIL import Image

from wordtrace.solver.errors import Unreadable, WrongCall

TIMEOUT = 20
"""Seconds for a whole board."""
INSTALL = (
    "Debian or Ubuntu: apt-get install tesseract-ocr; macOS: brew install tesseract; "
    "Windows: winget install UB-Mannheim.TesseractOCR"
)
WINDOWS_FOLDERS = {
    "ProgramFiles": "Tesseract-OCR",
    "ProgramFiles(x86)": "Tesseract-OCR",
    "LOCALAPPDATA": "Programs/Tesseract-OCR",
}
"""Where its installer puts it, for all users or for one. It does not add that to the PATH."""


def require() -> None:
    """Find Tesseract, or raise `WrongCall` with the command that installs it."""
    folders = [
        os.path.join(os.environ[root], folder)
        for root, folder in WINDOWS_FOLDERS.items()
        if root in os.environ
    ]
    program = shutil.which("tesseract", path=os.pathsep.join([*os.get_exec_path(), *folders]))
    if not program:
        raise WrongCall(f"Tesseract is not installed. {INSTALL}")
    pytesseract.pytesseract.tesseract_cmd = program


def recognise(pages: list[Image.Image], data: str) -> list[tuple[str, float]]:
    """The text of each page and Tesseract's confidence in it. `data` is such as `eng`."""
    os.environ.setdefault("OMP_THREAD_LIMIT", "1")  # its threads only slow such small pages
    try:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "tiles.tif"  # only by its path is a TIFF read page by page
            pages[0].save(file, save_all=True, append_images=pages[1:])
            table = pytesseract.image_to_data(str(file), data, "--psm 7", timeout=TIMEOUT)
        return _by_page(table, len(pages))
    except (RuntimeError, OSError, ValueError, IndexError) as error:
        if "Failed loading language" in str(error):
            raise WrongCall(
                f"Tesseract lacks its {data} data. Debian or Ubuntu: apt-get install "
                f"tesseract-ocr-{data}; macOS: brew install tesseract-lang; Windows: put "
                f"{data}.traineddata in its tessdata folder. Or use --ocr builtin"
            ) from error
        cause = " ".join(str(error).split())[:200]
        raise Unreadable(f"Tesseract failed ({cause}); try --ocr builtin") from error


def _by_page(table: str, pages: int) -> list[tuple[str, float]]:
    """Join the words of each page in Tesseract's table."""
    found = [("", 0.0)] * pages
    rows = [line.split("\t") for line in table.splitlines()[1:]]
    if {int(row[1]) for row in rows} != set(range(1, pages + 1)):
        raise ValueError("its answer does not match the tiles")
    for _, page, *_, confidence, text in rows:
        if text.strip():
            found[int(page) - 1] = found[int(page) - 1][0] + text.strip(), float(confidence) / 100
    return found
