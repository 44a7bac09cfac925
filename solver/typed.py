"""Boards as people type and paste them."""

import re
from collections.abc import Sequence
from math import isqrt
from unicodedata import normalize

from wordtrace.solver.board import BONUSES, MAX_SIDE, Board, check_shape
from wordtrace.solver.errors import BadBoard, TooLarge
from wordtrace.solver.tiles import parse_tile

Typed = str | Sequence[Sequence[str]]
"""A board as text, or as rows that are each a string or a sequence of tiles."""

MAX_CHARACTERS = 32 * MAX_SIDE**2

_DIVIDERS = "\n/;|,"
"""Strongest first: a gap counts as the strongest divider in it, or else as a space."""

_QUOTES_AND_INVISIBLES = str.maketrans(dict.fromkeys("\"'`‘’“”\ufeff\u200b", " "))
_TILE = re.compile(r"\[[^\[\]\n]*\]|.")
_TILE_OR_QU = re.compile(r"[qQ][uU]|\[[^\[\]\n]*\]|.")
_RUN = re.compile(r"((?:\[[^\[\]\n]*\]|[^\s/;|,])+)")


def parse_board(typed: Typed, q_is_qu: bool = False) -> Board:
    """Parse a typed board. `q_is_qu` turns a `q` without brackets into Qu."""
    if isinstance(typed, str):
        rows = _rows_of_text(typed)
    elif isinstance(typed, Sequence):
        rows = [_tiles_of_row(row) for row in typed]
    else:
        raise BadBoard(f"a board is text or a list of rows, not {type(typed).__name__}")
    return _board(rows, q_is_qu)


def _board(rows: list[list[str]], q_is_qu: bool) -> Board:
    # A stray character is named before the uneven rows that it causes.
    known = {
        text: parse_tile(text, q_is_qu) for text in dict.fromkeys(t for row in rows for t in row)
    }
    check_shape([len(row) for row in rows])
    typed = [[known[text] for text in row] for row in rows]
    has_values = any(tile.value for tile in known.values())
    return Board(
        rows=tuple(tuple(tile.tile for tile in row) for row in typed),
        values=tuple(tuple(tile.value for tile in row) for row in typed) if has_values else None,
        bonus={
            (row, col): tile.bonus
            for row, tiles in enumerate(typed)
            for col, tile in enumerate(tiles)
            if tile.bonus in BONUSES
        },
    )


def _tiles_of_row(row: Sequence[str]) -> list[str]:
    if isinstance(row, str):
        runs, _ = _runs_and_gaps(row)
        return runs if _is_spaced(runs) else [tile for run in runs for tile in _TILE.findall(run)]
    if not isinstance(row, Sequence) or not all(isinstance(tile, str) for tile in row):
        raise BadBoard("each row must be a string or a list of strings")
    return list(row)


def _rows_of_text(text: str) -> list[list[str]]:
    runs, gaps = _runs_and_gaps(text)
    if _is_spaced(runs):
        return _rows_of_spaced(runs, gaps)
    # An unbracketed "qu" is two tiles, unless the board only comes out even when it is one.
    readings = [[pattern.findall(run) for run in runs] for pattern in (_TILE, _TILE_OR_QU)]
    rows = next(filter(_is_even, readings), readings[0])
    return _square(rows[0]) if len(rows) == 1 else rows


def _runs_and_gaps(text: str) -> tuple[list[str], list[str]]:
    """Unbroken runs of tiles, and the kind of gap between each run and the next."""
    if len(text) > MAX_CHARACTERS:
        raise TooLarge(f"the board is too long; the limit is {MAX_SIDE}x{MAX_SIDE} tiles")
    lines = normalize("NFKC", text).translate(_QUOTES_AND_INVISIBLES).splitlines()
    parts = _RUN.split("\n".join(lines))
    gaps = [next((mark for mark in _DIVIDERS if mark in gap), " ") for gap in parts[2:-1:2]]
    return parts[1::2], gaps


def _is_spaced(runs: list[str]) -> bool:
    """Whether gaps divide tiles, as in `a b qu d`, and not only rows."""
    return 2 * sum(bool(_TILE.fullmatch(run)) for run in runs) > len(runs)


def _is_even(rows: list[list[str]]) -> bool:
    if len(rows) == 1:
        return isqrt(len(rows[0])) ** 2 == len(rows[0])
    return len({len(row) for row in rows}) == 1


def _rows_of_spaced(tiles: list[str], gaps: list[str]) -> list[list[str]]:
    kinds = sorted(set(gaps))
    if len(kinds) <= 1 and (_is_even([tiles]) or kinds not in (["\n"], ["/"])):
        return _square(tiles)
    row_end = "\n" if "\n" in kinds else min(kinds, key=gaps.count)
    rows = [[tiles[0]]]
    for gap, tile in zip(gaps, tiles[1:], strict=True):
        if gap == row_end:
            rows.append([])
        rows[-1].append(tile)
    return rows


def _square(tiles: list[str]) -> list[list[str]]:
    if not _is_even([tiles]):
        for tile in dict.fromkeys(tiles):
            parse_tile(tile)
        error = TooLarge if len(tiles) > MAX_SIDE**2 else BadBoard
        raise error(
            f"{len(tiles)} tiles do not make a square of up to {MAX_SIDE}x{MAX_SIDE}; "
            'separate the rows, as in "abcd/efgh/ijkl"'
        )
    side = isqrt(len(tiles))
    return [tiles[start : start + side] for start in range(0, len(tiles), side)]
