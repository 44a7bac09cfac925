"""Writing a picture, never over a file that is not ours."""

import os
import stat
from pathlib import Path

from wordtrace.files.atomic import status_of, write_atomically
from wordtrace.files.ownership import owner_of
from wordtrace.solver.errors import Unwritable, WrongCall

FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP"}


def format_for(path: Path) -> str:
    """Pillow's name for the format that a path's suffix asks for."""
    try:
        return FORMATS[path.suffix.lower()]
    except KeyError:
        raise WrongCall(f"{path}: a picture's name must end in .jpg, .png or .webp") from None


def write_picture(path: Path, data: bytes, origin: Path | None = None, force: bool = False) -> None:
    """Without `force`, only an empty file or one of our pictures is replaced.

    `origin`, the file that the picture was made from, never is.
    """
    if os.path.lexists(path) and (reason := _reason_to_keep(path, origin, force)):
        raise Unwritable(f"cannot write {path}: {reason}")
    write_atomically(path, data, origin)


def _reason_to_keep(path: Path, origin: Path | None, force: bool) -> str | None:
    existing, source = status_of(path), origin and status_of(origin)
    if existing and source and os.path.samestat(existing, source):
        return "it is the input itself"
    if existing and not stat.S_ISREG(existing.st_mode):
        return "it is a folder or a device, not a file"
    if force or (existing and not existing.st_size) or owner_of(path) is not None:
        return None
    return "it exists, and wordtrace did not draw it; choose another name, or give --force"
