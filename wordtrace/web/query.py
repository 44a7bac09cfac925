"""Options as a query string gives them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from starlette.datastructures import QueryParams

from wordtrace.options import Options, parse_fix
from wordtrace.solver.errors import WrongCall

_SWITCH = dict.fromkeys(("", "1", "true", "yes"), True) | dict.fromkeys(("0", "false", "no"), False)

# `words` and `exclude` are left out because they name files on the server.
_READERS: dict[str, Callable[[str], object]] = {
    "game": str,
    "ocr": str,
    "top": int,
    "min-length": int,
    "neighbours": int,
    "common": lambda text: _SWITCH[text.lower()],
}


def with_query(options: Options, query: QueryParams) -> Options:
    """`options`, changed as the query says. Its fixes apply after any that are there already."""
    changes = {
        name.replace("-", "_"): _read(name.replace("_", "-"), text)
        for name, text in query.items()
        if name not in ("token", "fix")
    }
    fixes = options.fixes + tuple(map(parse_fix, query.getlist("fix")))
    vocabulary = replace(
        options.vocabulary, common=changes.pop("common", options.vocabulary.common)
    )
    return replace(options, vocabulary=vocabulary, fixes=fixes, **changes)


def _read(name: str, text: str) -> Any:
    if name not in _READERS:
        raise WrongCall(f"{name[:40]!r} is not an option; choose from {', '.join(_READERS)}, fix")
    try:
        return _READERS[name](text)
    except (KeyError, ValueError):
        raise WrongCall(f"{text[:40]!r} is not a value for {name}") from None
