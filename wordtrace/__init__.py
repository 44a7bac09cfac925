"""Solve a word-grid game from a screenshot, a photo or a typed board.

>>> import wordtrace
>>> wordtrace.solve_board("fxie amlo ewbx astu").words[0].word
'emboil'
"""

TYPE_CHECKING = False  # importing `typing` would take a tenth of a typed board's time
if TYPE_CHECKING:
    from solver.errors import BadBoard as BadBoard
    from solver.errors import NoBoard as NoBoard
    from solver.errors import TooLarge as TooLarge
    from solver.errors import Unreadable as Unreadable
    from solver.errors import Unwritable as Unwritable
    from solver.errors import WordtraceError as WordtraceError
    from solver.errors import WrongCall as WrongCall
    from solver.solve import Word as Word
    from solver.word_search import find_words as find_words
    from wordtrace.api import solve_board as solve_board
    from wordtrace.api import solve_image as solve_image
    from wordtrace.solution import Solution as Solution

__version__ = "0.1.0"

_ERRORS = "WordtraceError NoBoard BadBoard Unreadable Unwritable TooLarge WrongCall"
_HOMES = {
    "solve_image": "wordtrace.api",
    "solve_board": "wordtrace.api",
    "find_words": "solver.word_search",
    "Solution": "wordtrace.solution",
    "Word": "solver.solve",
    **dict.fromkeys(_ERRORS.split(), "solver.errors"),
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    """Import a name when it is first used, so that each command pays only for what it needs."""
    if name not in _HOMES:
        raise AttributeError(f"module 'wordtrace' has no attribute {name!r}")
    from importlib import import_module

    globals()[name] = value = getattr(import_module(_HOMES[name]), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
