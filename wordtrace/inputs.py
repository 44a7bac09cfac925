"""Which files a command is to solve."""

from pathlib import Path

from solver.errors import Unreadable
from vision.formats import NAMES, SIGNATURE_BYTES, SUFFIXES, format_of
from wordtrace.outputs import is_result


def pictures_in(folder: Path) -> list[Path]:
    """The pictures directly in a folder, by name, without hidden files and earlier results."""
    try:
        found = sorted(path for path in folder.iterdir() if _is_input(path))
    except OSError as error:
        raise Unreadable(f"cannot list the folder: {error.strerror}") from error
    if not found:
        raise Unreadable(f"the folder holds no {NAMES} image to solve")
    return found


def _is_input(path: Path) -> bool:
    """A file that is only named like a picture counts, so that its damage is reported."""
    if path.name.startswith(".") or is_result(path) or not path.is_file():
        return False
    return path.suffix.lower() in SUFFIXES or _starts_like_picture(path)


def _starts_like_picture(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return format_of(file.read(SIGNATURE_BYTES)) is not None
    except OSError:
        return False
