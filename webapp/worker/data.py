"""Fetches a folder of data at the moment that any of our code first opens a file in it."""

import io
import os
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wordtrace.solver.errors import WordtraceError
from wordtrace.solver.language.language import LANGUAGES

Fetch = Callable[[str, str], Any]
"""Takes an address and its title, waits, and returns a JavaScript buffer or else why it cannot."""


class NotFetched(WordtraceError):
    """A word list is not on the phone, and cannot be fetched now."""

    kind = "not-fetched"


def fetch_when_opened(root: str, addresses: dict[str, str], fetch: Fetch) -> None:
    """`addresses` gives the zip that holds each file. Until it is needed, the file is empty."""
    absent = {f"{root}/{name}": address for name, address in addresses.items()}
    for name in absent:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).touch()

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or isinstance(arguments[0], int):
            return
        path = os.path.abspath(arguments[0])
        if address := absent.get(path):
            title = _title_of(Path(path))
            reply = fetch(address, title)
            if isinstance(reply, str):
                raise NotFetched(f"{title} cannot be fetched: {reply}")
            with zipfile.ZipFile(io.BytesIO(reply.to_bytes())) as archive:
                for name in archive.namelist():
                    del absent[f"{root}/{name}"]
                archive.extractall(root)

    sys.addaudithook(on_event)


def _title_of(file: Path) -> str:
    """Such as "the German words", or "the words for Strands"."""
    owner = file.parts[file.parts.index("data") - 1]
    if owner == "language":
        return f"the {LANGUAGES[file.parent.name].name} words"
    return f"the words for {owner.capitalize()}"
