"""The secret that admits other devices, kept from one run to the next."""

import contextlib
import os
import re
import secrets
from pathlib import Path

from wordtrace.files.config import config_folder
from wordtrace.solver.errors import Unwritable
from wordtrace.terminal.streams import complain

_RANDOM_BYTES = 16
_WELL_FORMED = re.compile(rb"[0-9a-f]{%d}" % (2 * _RANDOM_BYTES))
_OTHERS = 0o077 if os.name == "posix" else 0
"""Permission bits for other people. Windows has none; the folder's access list keeps them out."""


def lasting_token() -> str:
    """The saved token, or a new one. Where none can be saved, it lasts for this run."""
    try:
        return _saved_token() or renew_token()
    except Unwritable as error:
        complain(f"{error}; the address will be different next time")
        return secrets.token_hex(_RANDOM_BYTES)


def renew_token() -> str:
    """Replace the saved token, in a file that only this user can read."""
    path, token = _token_path(), secrets.token_hex(_RANDOM_BYTES)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.unlink(missing_ok=True)  # with it go any wider permissions that it had
        with open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(f"{token}\n")
    except OSError as error:
        raise Unwritable(f"cannot keep the token in {path}: {error.strerror}") from error
    return token


def _saved_token() -> str | None:
    path = _token_path()
    with contextlib.suppress(OSError):
        text = path.read_bytes().strip()
        if _WELL_FORMED.fullmatch(text) and not path.stat().st_mode & _OTHERS:
            return text.decode()
        complain(f"{path} is damaged or open to other users, so its token is being replaced")
    return None


def _token_path() -> Path:
    if folder := config_folder():
        return Path(folder, "token")
    raise Unwritable("there is no home folder to keep the token in")
