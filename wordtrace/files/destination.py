"""Where pictures go, and writing them whole or not at all."""

import contextlib
import os
import re
import stat
import time
import unicodedata
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from wordtrace.solver.errors import Unwritable, WrongCall

RESULT_SUFFIX = ".solved.jpg"
FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP"}

_RESULT_NAME = r"\.solved( ?\(\d+\)|[ -]\d+| copy( \d+)?)?\.jpg$"
"""With what browsers add to a name that is taken, as when the page's picture is saved twice."""
_MAX_NAME_BYTES = 255
_RENAME_PAUSES = (0.05, 0.1, 0.2, 0.4) if os.name == "nt" else ()
"""Windows refuses to replace a file while a viewer or a virus scanner has it open."""


@dataclass(frozen=True)
class Destination:
    """One `file`, a `folder`, nowhere (`wanted` is false) or, by default, beside each input."""

    file: Path | None = None
    folder: Path | None = None
    wanted: bool = True

    def __post_init__(self) -> None:
        if self.file:
            format_for(self.file)

    def path_for(self, source: Path, copy: int = 1) -> Path | None:
        """Where the picture for `source` goes. Later copies of one name are numbered."""
        if not self.wanted:
            return None
        name = source.name if copy == 1 else f"{source.name}.{copy}"
        return self.file or (self.folder or source.parent) / _result_name(name)

    def paths_for(self, sources: Sequence[Path]) -> list[Path | None]:
        """A path for each source, which is neither another's nor itself one of the sources."""
        if self.file:
            return [self.path_for(source) for source in sources]
        taken = {self._identity(source) for source in sources}
        paths = []
        for source in sources:
            copy = 1
            while (path := self.path_for(source, copy)) and self._identity(path) in taken:
                copy += 1
            if path:
                taken.add(self._identity(path))
            paths.append(path)
        return paths

    def make_folder(self) -> None:
        """Create the output folder, if there is to be one."""
        if self.folder and self.wanted:
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise Unwritable(f"cannot create {self.folder}: {error.strerror}") from error

    def _identity(self, path: Path) -> str:
        """Names that differ only in case or accent form are one file on macOS and Windows."""
        real = os.path.realpath(path)
        return unicodedata.normalize("NFC", real).casefold() if self.folder else real


def is_result(path: Path) -> bool:
    """Whether a file is named as our own pictures are."""
    return re.search(_RESULT_NAME, path.name.lower()) is not None


def format_for(path: Path) -> str:
    """Pillow's name for the format that a path's suffix asks for."""
    try:
        return FORMATS[path.suffix.lower()]
    except KeyError:
        raise WrongCall(f"{path}: a picture's name must end in .jpg, .png or .webp") from None


def write_atomically(path: Path, data: bytes, origin: Path | None = None) -> None:
    """Write `data` so that no reader ever sees part of it.

    `origin` is the file that the data was made from: it is never replaced, and nobody who cannot
    read it can read the result.
    """
    model = _status(origin) if origin else None
    existing = _status(path)
    if model and existing and os.path.samestat(model, existing):
        raise Unwritable(f"cannot write {path}: it is the input itself")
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
        _replace(temporary, path)
    except OSError as error:
        raise Unwritable(f"cannot write {path}: {error.strerror}") from error
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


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


def _result_name(name: str) -> str:
    """`name` and the suffix; where that is too long, the name's end gives way to its checksum."""
    encoded = os.fsencode(name)
    if len(encoded) + len(RESULT_SUFFIX) <= _MAX_NAME_BYTES:
        return name + RESULT_SUFFIX
    ending = f"~{zlib.crc32(encoded):08x}{RESULT_SUFFIX}"
    return encoded[: _MAX_NAME_BYTES - len(ending)].decode(errors="ignore") + ending
