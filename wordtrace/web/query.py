"""Options as a query string gives them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from wordtrace.corrections import parse_fix
from wordtrace.options import Options
from wordtrace.solver.errors import WrongCall
from wordtrace.solver.games.catalogue import game_named
from wordtrace.solver.language.wordfile import split_played

_SWITCH = dict.fromkeys(("", "1", "true", "yes"), True) | dict.fromkeys(("0", "false", "no"), False)

# `words` and `exclude` are left out because they name files on the server.
_READERS: dict[str, Callable[[str], object]] = {
    "game": str,
    "lang": str,
    "ocr": str,
    "top": int,
    "count": int,
    "swaps": int,
    "min-length": int,
    "neighbours": int,
    "common": lambda text: _SWITCH[text.lower()],
    "played": split_played,
    "fix": parse_fix,
}

_NOT_OPTIONS = ("token", "age")
_OLDEST = 10**9
"""Seconds. Any limit will do that keeps a date within a float."""


def choices_in(query: str) -> str:
    """The part of a query that chooses options. It is safe to show, having no token."""
    return urlencode([pair for pair in _pairs(query) if pair[0] not in _NOT_OPTIONS])


def age_in(query: str) -> int:
    """How many seconds ago the board was first sent, for one that the page is sending again."""
    age = _read("age", int, dict(_pairs(query)).get("age", "0"))
    return min(max(0, age), _OLDEST)


def with_query(options: Options, query: str) -> Options:
    """`options`, changed as the query says. Its fixes apply after any that are there already."""
    changes: dict[str, Any] = {"fixes": options.fixes}
    for name, text in _pairs(choices_in(query)):
        if name not in _READERS:
            raise WrongCall(f"{name[:40]!r} is not an option; choose from {', '.join(_READERS)}")
        value = _read(name, _READERS[name], text)
        if name == "fix":
            changes["fixes"] += (value,)
        elif name == "common":
            changes["vocabulary"] = replace(options.vocabulary, common=value)
        else:
            changes[name.replace("-", "_")] = value
    if changes.get("game"):  # the server's own --count or --swaps were for another game
        unused = options.unused_by(game_named(changes["game"]))
        changes = {name: getattr(Options, name) for name in unused} | changes
    return replace(options, **changes)


def _pairs(query: str) -> list[tuple[str, str]]:
    pairs = parse_qsl(query, keep_blank_values=True)
    return [(name.replace("_", "-"), text) for name, text in pairs]


def _read(name: str, reader: Callable[[str], object], text: str) -> Any:
    try:
        return reader(text)
    except (KeyError, ValueError):
        raise WrongCall(f"{text[:40]!r} is not a value for {name}") from None
