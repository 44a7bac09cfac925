"""Which files are wordtrace's pictures, and of which input."""

import os
import re
from contextlib import suppress
from hashlib import blake2s
from pathlib import Path

from wordtrace.files import mark

PICTURE_SUFFIX = ".solved.jpg"

_PICTURE_NAME = r"\.solved( ?\(\d+\)|[ -]\d+|( -)? copy( \(?\d+\)?)?)?\.jpg$"
"""With what browsers and file managers add to a name that is taken."""


def is_named_as_ours(path: Path) -> bool:
    return re.search(_PICTURE_NAME, path.name.lower()) is not None


def owner_tag(source: Path, picture: Path) -> str:
    """Six hex digits for an input, as seen from its picture's folder.

    That is too few to give a path away, and they stay the same when both are moved together.
    """
    place = os.path.join(os.path.realpath(source.parent), source.name)
    with suppress(ValueError):  # they are on different drives of Windows
        place = os.path.relpath(place, os.path.realpath(picture.parent))
    return blake2s(os.fsencode(os.path.normcase(place)), digest_size=3).hexdigest()


def owner_of(path: Path) -> str | None:
    """The tag of the input that a picture of ours was made from; None for any other file.

    It is empty where that is not known, as for a `*.solved.jpg` that has no mark.
    """
    if not path.is_file():
        return None
    try:
        with path.open("rb") as file:
            start = file.read(mark.REACH)
            file.seek(max(file.tell(), os.fstat(file.fileno()).st_size - mark.REACH))
            owner = mark.owner_in(start + file.read(mark.REACH))
    except OSError:
        owner = None
    return "" if owner is None and path.name.lower().endswith(PICTURE_SUFFIX) else owner


def is_anothers(picture: Path, source: Path) -> bool:
    """Whether `picture` is known to be of some other input than `source`."""
    return owner_of(picture) not in (None, "", owner_tag(source, picture))
