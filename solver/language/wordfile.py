"""Word lists and other text files as people save them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from wordtrace.solver.errors import TooLarge, Unreadable
from wordtrace.solver.language.language import ENGLISH

FileName = str | os.PathLike[str]

MAX_WORDS = 5_000_000
MAX_BYTES = 100_000_000
MAX_WORD_LETTERS = 200

NOT_UTF8 = "not UTF-8 text; save it as UTF-8"


def read_words(path: FileName, may_be_empty: bool = False) -> list[str]:
    """The folded words of a file that has one a line."""
    with naming(f"word list {os.fspath(path)}"):
        with open(path, "rb") as file:
            words = playable_words(text_lines(file.read(MAX_BYTES + 1)))
        if not words and not may_be_empty:
            raise Unreadable("holds no words")
    return words


@contextmanager
def naming(source: str) -> Iterator[None]:
    """Any failure to read becomes one error that names its source."""
    try:
        yield
    except OSError as error:
        raise Unreadable(f"{source}: {error.strerror or error}") from error
    except (TooLarge, Unreadable) as error:
        raise type(error)(f"{source}: {error}") from error


def text_lines(data: bytes) -> list[str]:
    """Each line, folded and without the spaces around it."""
    if len(data) > MAX_BYTES:
        raise TooLarge(f"larger than the limit of {MAX_BYTES // 1_000_000} MB")
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_WORDS:
        raise TooLarge(f"longer than the limit of {MAX_WORDS:,} lines")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Unreadable(NOT_UTF8) from error
    if "\0" in text:
        raise Unreadable(NOT_UTF8)
    # Files joined end to end carry a byte-order mark at each seam.
    return list(map(str.strip, ENGLISH.fold(text).replace("\ufeff", "").splitlines()))


def playable_words(lines: list[str]) -> list[str]:
    """The lines that are words. No board spells `it's` or `ice cream`, so those are left out."""
    words = list(filter(str.isalpha, lines))
    if 2 * len(words) < len(lines) - lines.count(""):
        number, line = next((n, s) for n, s in enumerate(lines, 1) if s and not s.isalpha())
        raise Unreadable(f"expected one word a line, but line {number} is {line[:30]!r}")
    if max(map(len, words), default=0) > MAX_WORD_LETTERS:
        raise TooLarge(f"has a word past the limit of {MAX_WORD_LETTERS} letters")
    return words
