"""Solve a word-grid game from a screenshot, a photo or a typed board.

>>> import wordtrace
>>> wordtrace.solve_board("fxie amlo ewbx astu").words[0].word
'emboil'
"""

import os
from typing import TYPE_CHECKING

# Installed, `solver` and `vision` are inside this package. In a clone they stand beside it.
if not os.path.isdir(os.path.join(__path__[0], "solver")):
    __path__.append(os.path.dirname(__path__[0]))

if TYPE_CHECKING:
    from wordtrace.api import solve_board as solve_board
    from wordtrace.api import solve_image as solve_image
    from wordtrace.solution import Solution as Solution
    from wordtrace.solver.errors import BadBoard as BadBoard
    from wordtrace.solver.errors import NoBoard as NoBoard
    from wordtrace.solver.errors import TooLarge as TooLarge
    from wordtrace.solver.errors import Unreadable as Unreadable
    from wordtrace.solver.errors import Unwritable as Unwritable
    from wordtrace.solver.errors import WordtraceError as WordtraceError
    from wordtrace.solver.errors import WrongCall as WrongCall
    from wordtrace.solver.goals.goal import Word as Word
    from wordtrace.solver.search.word_search import find_words as find_words

__version__ = "0.1.0"

_ERRORS = "WordtraceError NoBoard BadBoard Unreadable Unwritable TooLarge WrongCall"
_HOMES = {
    "solve_image": "wordtrace.api",
    "solve_board": "wordtrace.api",
    "find_words": "wordtrace.solver.search.word_search",
    "Solution": "wordtrace.solution",
    "Word": "wordtrace.solver.goals.goal",
    **dict.fromkeys(_ERRORS.split(), "wordtrace.solver.errors"),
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
