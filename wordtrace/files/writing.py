"""Writing a picture whole or not at all, and never over a file that is not ours."""

import contextlib
import os
import stat
import time
from pathlib import Path

from wordtrace.files.ownership import owner_of
from wordtrace.solver.errors import Unwritable, WrongCall

FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP"}

_RENAME_PAUSES = (0.05, 0.1, 0.2, 0.4) if os.name == "nt" else ()
"""Windows refuses to replace a file while a viewer or a virus scanner has it open."""


def format_for(path: Path) -> str:
    """Pillow's name for the format that a path's suffix asks for."""
    try:
        return FORMATS[path.suffix.lower()]
    except KeyError:
        raise WrongCall(f"{path}: a picture's name must end in .jpg, .png or .webp") from None


def write_picture(path: Path, data: bytes, origin: Path | None = None, force: bool = False) -> None:
    """Write `data` so that no reader ever sees part of it.

    Without `force`, only an empty file or one of our pictures is replaced. `origin` is the file
    that the data was made from: it is never replaced, and nobody who cannot read it can read the
    picture.
    """
    model = _status(origin) if origin else None
    temporary = path.with_name(f".wordtrace-{os.urandom(8).hex()}.tmp")
    mode = 0o600 | (model.st_mode & 0o066) if model else 0o666
    if origin and not model:  # it has vanished, and may have been private
        mode = 0o600
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            created = os.fstat(file.fileno())
            if model and created.st_gid != model.st_gid and not model.st_mode & stat.S_IROTH:
                os.chmod(temporary, 0o600)  # the group bits would now admit other people
            file.write(data)
        _check_replaceable(path, model, force)
        _replace(temporary, path)
    except OSError as error:
        raise Unwritable(f"cannot write {path}: {error.strerror}") from error
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def _check_replaceable(path: Path, origin: os.stat_result | None, force: bool) -> None:
    if not os.path.lexists(path):
        return
    existing = _status(path)
    if origin and existing and os.path.samestat(origin, existing):
        raise Unwritable(f"cannot write {path}: it is the input itself")
    if existing and not stat.S_ISREG(existing.st_mode):
        raise Unwritable(f"cannot write {path}: it is a folder or a device, not a file")
    if not (force or (existing and not existing.st_size) or owner_of(path) is not None):
        raise Unwritable(
            f"cannot write {path}: it exists and is not a picture that wordtrace drew; "
            "choose another name, or replace it with --force"
        )


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None


def _replace(temporary: Path, path: Path) -> None:
    for pause in _RENAME_PAUSES:
        with contextlib.suppress(PermissionError):
            return os.replace(temporary, path)
        time.sleep(pause)
    return os.replace(temporary, path)
