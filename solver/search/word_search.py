"""LeetCode 212, Word Search II."""

from collections.abc import Iterable, Sequence

from wordtrace.solver.board import check_shape
from wordtrace.solver.errors import BadBoard, WrongCall
from wordtrace.solver.search.tracer import Tracer


def find_words(board: Sequence[Sequence[str]], words: Iterable[str]) -> list[str]:
    """The words that can be traced through side-by-side cells, using each cell once, sorted.

    `board` is rows, each a string or a list of characters. Characters are compared exactly as
    they are given, and a word may have any length.

    >>> find_words(["oaan", "etae", "ihkr", "iflv"], ["oath", "pea", "eat", "rain"])
    ['eat', 'oath']
    """
    if isinstance(board, str) or isinstance(words, str):
        raise WrongCall("find_words takes a list of rows and a list of words, not a string")
    check_shape([len(row) for row in board])
    tiles = [tile for row in board for tile in row]
    if not all(isinstance(tile, str) and tile for tile in tiles):
        raise BadBoard("every cell must be a string of at least one character")
    tracer = Tracer(zip(tiles, range(len(tiles)), strict=True), (len(board), len(board[0])), 4)
    return sorted(tracer.trace_all(set(words)))
