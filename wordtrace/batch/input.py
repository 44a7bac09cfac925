"""The two formats of `wordtrace batch`, as blocks of numbered lines with one board each."""

import codecs
import io
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import groupby

from wordtrace.solver.errors import Unreadable
from wordtrace.solver.language.wordfile import (
    MAX_BYTES,
    NOT_UTF8,
    Listing,
    listed_words,
    text_lines,
)
from wordtrace.solver.typed import MAX_CHARACTERS

BOJ_SHAPE = (4, 4)

_READ_BYTES = 1 << 16
_GRID_OVER_LINES = re.compile(r"\s*(?:(?:[^\W\d][ \t,]*){4}(?:\n|\Z)){4}[ \t]*(?:\n|\Z)")


@dataclass(frozen=True)
class Block:
    """Lines, some of which may be blank, with each one's number in the input."""

    lines: list[str]
    numbers: Sequence[int]

    def split(self, size: int) -> Iterator["Block"]:
        for start in range(0, len(self.lines), size):
            yield Block(self.lines[start : start + size], self.numbers[start : start + size])


def read_bytes(file: str | None) -> Iterator[bytes]:
    """A file, or standard input, as it arrives."""
    if file is None and sys.stdin is None:
        raise Unreadable("is closed")
    with nullcontext(sys.stdin.buffer) if file is None else open(file, "rb") as stream:
        yield from iter(lambda: stream.read1(_READ_BYTES), b"")  # type: ignore[union-attr]


def line_blocks(pieces: Iterator[bytes]) -> Iterator[Block]:
    """Whole lines, as soon as they have arrived. A byte that is not UTF-8 becomes U+FFFD."""
    utf8 = codecs.getincrementaldecoder("utf-8-sig")("replace")
    decoder = io.IncrementalNewlineDecoder(utf8, translate=True)
    unfinished, number = "", 1
    for piece in pieces:
        text = unfinished + decoder.decode(piece)
        if number == 1:
            _check_opening(text)
        lines = text.split("\n")
        # An endless line is kept just long enough to be refused.
        unfinished = lines.pop()[: MAX_CHARACTERS + 1]
        yield Block(lines, range(number, number + len(lines)))
        number += len(lines)
    yield Block([(unfinished + decoder.decode(b"", final=True)).removesuffix("\n")], [number])


def _check_opening(text: str) -> None:
    if "\0" in text.partition("\n")[0]:
        raise Unreadable(NOT_UTF8)
    if _GRID_OVER_LINES.match(text):
        raise Unreadable(
            "this looks like a 4x4 board over four lines; put each board on one line "
            "(abcd/efgh/ijkl/mnop, or ab/cd for 2x2)"
        )


def read_boj(pieces: Iterator[bytes]) -> tuple[Listing, Block]:
    """Baekjoon 9202: the words, and the boards with their rows joined by slashes."""
    data = bytearray()
    for piece in pieces:
        data += piece
        if len(data) > MAX_BYTES:
            break
    lines = text_lines(bytes(data))
    first = _next_filled(lines, 0)
    second = next((at for at in range(first + 1, len(lines)) if lines[at].isdecimal()), len(lines))
    word_count = _count(lines, first, "words")
    board_count = _count(lines, second, "boards")
    listed = lines[first + 1 : second]
    if (given := len(listed) - listed.count("")) != word_count:
        raise Unreadable(f"line {first + 1} announces {word_count} words, but {given} follow")
    boards = _boj_boards(lines, second + 1, board_count)
    if len(boards) != board_count:
        raise Unreadable(
            f"line {second + 1} announces {board_count} boards, but {len(boards)} follow"
        )
    typed = ["/".join(lines[at] for at in rows) for rows in boards]
    return listed_words([""] * (first + 1) + listed), Block(typed, [at[0] + 1 for at in boards])


def _next_filled(lines: list[str], start: int) -> int:
    return next((at for at in range(start, len(lines)) if lines[at]), len(lines))


def _count(lines: list[str], at: int, what: str) -> int:
    if at >= len(lines):
        raise Unreadable(f"the input ends before the number of {what}")
    if not re.fullmatch(r"\d{1,9}", lines[at]):
        raise Unreadable(f"line {at + 1} should be the number of {what}, not {lines[at][:30]!r}")
    return int(lines[at])


def _boj_boards(lines: list[str], start: int, count: int) -> list[list[int]]:
    """Each board's lines. Judges also give the boards without blank lines between them."""
    runs = groupby(range(start, len(lines)), key=lambda at: bool(lines[at]))
    boards = [list(rows) for filled, rows in runs if filled]
    rows = [at for board in boards for at in board]
    height = BOJ_SHAPE[0]
    if len(boards) == count or len(rows) != height * count:
        return boards
    return [rows[at : at + height] for at in range(0, len(rows), height)]
