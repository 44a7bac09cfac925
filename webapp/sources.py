"""Our own files, gathered from the tree by rule and named as the browser's Python sees them."""

import io
import re
from collections import defaultdict
from pathlib import Path

from PIL import Image

from webapp.downloads import Files
from wordtrace.options import Options

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "wordtrace" / "web" / "page"

_PLACES = {
    "wordtrace": "wordtrace",
    "solver": "wordtrace/solver",
    "vision": "wordtrace/vision",
    "webapp/worker": "worker",
}
_LEFT_OUT = tuple(
    f"wordtrace/{folder}/" for folder in ("batch", "commands", "watch", "workers", "web/page")
)
_PRACTICE_SIDE = 640
_LICENCE = re.compile(r"(?i)licen[cs]e|copying|copyright|notice|ofl")
_DATA_FOLDER = re.compile(r".*/data(/[^/]+)?(?=/)")
_SMALL_BYTES = 20_000
"""Data under this size, such as a table that is read at import, is not worth its own request."""


def files_in(folder: Path) -> Files:
    """Everything under a folder but Python's caches and hidden files."""
    named = {file.relative_to(folder): file for file in sorted(folder.rglob("*"))}
    return {
        name.as_posix(): file.read_bytes()
        for name, file in named.items()
        if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def python_tree() -> Files:
    """The packages with their models and data, and the adapter in `cv2`'s place."""
    return {
        re.sub("^worker/cv2/", "cv2/", f"{place}/{name}"): data
        for folder, place in _PLACES.items()
        for name, data in files_in(ROOT / folder).items()
        if not f"{place}/{name}".startswith(_LEFT_OUT)
    }


def practice_picture() -> bytes:
    """A small screenshot with badges and values, which the app solves to warm itself up."""
    file = io.BytesIO()
    with Image.open(ROOT / "fixtures" / "screenshots" / "ruzzle.png") as image:
        image.thumbnail((_PRACTICE_SIDE, _PRACTICE_SIDE))
        image.convert("RGB").save(file, "JPEG")
    return file.getvalue()


def licences_in(tree: Files) -> Files:
    return {
        name: data
        for name, data in tree.items()
        if _LICENCE.match(Path(name).name) and not name.endswith(".py")
    }


def data_folders(tree: Files) -> dict[str, Files]:
    """The large files of each folder of data, such as one language's: they are fetched together."""
    folders: dict[str, Files] = defaultdict(dict)
    for name, data in tree.items():
        if (folder := _DATA_FOLDER.match(name)) and len(data) > _SMALL_BYTES:
            folders[folder[0]][name] = data
    return folders


def is_needed_first(folder: str) -> bool:
    """Whether this data is the default language's, which the app installs with itself."""
    return folder.endswith(f"/language/data/{Options().fallback_lang}")
