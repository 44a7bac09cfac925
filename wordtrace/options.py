"""What a user may choose about solving, checked once for every interface."""

import os
import re
from collections import namedtuple
from dataclasses import dataclass
from functools import lru_cache

from solver.errors import BadBoard, WrongCall
from solver.games import GENERIC, rules_named
from solver.lexicon import Lexicon, load_lexicon
from solver.rules import Rules
from solver.tiles import parse_tile
from solver.wordfile import FileName

READERS = ("auto", "builtin", "tesseract")
DEFAULT_TOP = 12

Fix = namedtuple("Fix", ["cell", "tile"])
"""A cell, counted from 0, and the tile typed for it: `E`, `E:TW`."""


def parse_fix(text: str) -> Fix:
    """Read `ROW,COL=TILE`, which counts from 1."""
    match = re.fullmatch(r"\s*([1-9][0-9]?)\s*,\s*([1-9][0-9]?)\s*=(.+)", text)
    if not match:
        raise WrongCall(f"{text[:40]!r} is not a fix; write ROW,COL=TILE from 1, such as 2,3=E")
    try:
        parse_tile(match[3])
    except BadBoard as error:
        raise WrongCall(f"in the fix for {match[1]},{match[2]}, {error}") from None
    return Fix((int(match[1]) - 1, int(match[2]) - 1), match[3])


@dataclass(frozen=True)
class Options:
    """`game` None means the recognised game; `min_length` and `neighbours` None, that game's."""

    game: str | None = None
    words: FileName | None = None
    exclude: FileName | None = None
    common: bool = False
    min_length: int | None = None
    neighbours: int | None = None
    ocr: str = "auto"
    fixes: tuple[Fix, ...] = ()
    top: int = DEFAULT_TOP

    def __post_init__(self) -> None:
        self.rules()
        if self.ocr not in READERS:
            raise WrongCall(f"{self.ocr!r} is not a reader; choose from {', '.join(READERS)}")
        for listed in (self.words, self.exclude):
            if not isinstance(listed, str | os.PathLike | None):
                raise WrongCall(f"a word list is given by its path, not as {type(listed).__name__}")
        if self.top < 1:
            raise WrongCall(f"the number of words to show must be at least 1, not {self.top}")

    def rules(self, recognised: str = GENERIC.name) -> Rules:
        """The chosen game's rules, or else the recognised one's, with any overrides."""
        return rules_named(self.game or recognised).overridden(self.min_length, self.neighbours)

    def lexicon(self) -> Lexicon:
        """The word list. Its files are read again only when they have changed."""
        words, exclude = (None if f is None else os.fspath(f) for f in (self.words, self.exclude))
        return _lexicon(words, exclude, self.common, (_version(words), _version(exclude)))


@lru_cache(maxsize=2)
def _lexicon(words: str | None, exclude: str | None, common: bool, _versions: object) -> Lexicon:
    return load_lexicon(words, exclude, common)


def _version(path: FileName | None) -> tuple[int, ...] | None:
    if path is None or not os.path.isfile(path):
        return None
    status = os.stat(path)
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
