"""Word lists and other text files as people save them."""

import os

from solver.errors import TooLarge, Unreadable
from solver.letters import fold

FileName = str | os.PathLike[str]

MAX_WORDS = 5_000_000
MAX_BYTES = 100_000_000
MAX_WORD_LETTERS = 200

NOT_UTF8 = "not UTF-8 text; save it as UTF-8"


def read_words(path: FileName, may_be_empty: bool = False) -> list[str]:
    """The folded words of a file that has one a line."""
    name = repr(os.fspath(path))
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Unreadable(f"word list {name}: {cause}") from error
    try:
        words = playable_words(text_lines(data))
    except (TooLarge, Unreadable) as error:
        raise type(error)(f"word list {name}: {error}") from error
    if not words and not may_be_empty:
        raise Unreadable(f"word list {name}: holds no words")
    return words


def text_lines(data: bytes, max_lines: int = MAX_WORDS) -> list[str]:
    """Each line, folded and without the spaces around it."""
    if len(data) > MAX_BYTES:
        raise TooLarge(f"larger than the limit of {MAX_BYTES // 1_000_000} MB")
    if max(data.count(b"\n"), data.count(b"\r")) > max_lines:
        raise TooLarge(f"longer than the limit of {max_lines:,} lines")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Unreadable(NOT_UTF8) from error
    if "\0" in text:
        raise Unreadable(NOT_UTF8)
    # Files joined end to end carry a byte-order mark at each seam.
    return list(map(str.strip, fold(text).replace("\ufeff", "").splitlines()))


def playable_words(lines: list[str]) -> list[str]:
    """The lines that are words. No board spells `it's` or `ice cream`, so those are left out."""
    words = list(filter(str.isalpha, lines))
    if 2 * len(words) < len(lines) - lines.count(""):
        number, line = next((n, s) for n, s in enumerate(lines, 1) if s and not s.isalpha())
        raise Unreadable(f"expected one word a line, but line {number} is {line[:30]!r}")
    if max(map(len, words), default=0) > MAX_WORD_LETTERS:
        raise TooLarge(f"has a word past the limit of {MAX_WORD_LETTERS} letters")
    return words
