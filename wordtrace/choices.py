"""`Options` from the keywords that the command line and the Python functions share."""

import os
from collections.abc import Iterable
from typing import TypedDict

from wordtrace.corrections import parse_fix
from wordtrace.options import DEFAULT_TOP, Options
from wordtrace.solver.errors import WrongCall
from wordtrace.solver.language.language import ENGLISH, language_named
from wordtrace.solver.language.vocabulary import Vocabulary
from wordtrace.solver.language.wordfile import FileName, read_played, split_played
from wordtrace.solver.language.wordlist import word_list

FALLBACK_VARIABLE = "WORDTRACE_LANG"

Words = FileName | Iterable[str]
"""The path of a word list, or its words."""


class RuleChoices(TypedDict, total=False):
    """The keywords that say which words count, and for how much."""

    game: str | None
    lang: str | None
    words: Words | None
    exclude: Words | None
    common: bool
    min_length: int | None
    neighbours: int | None


class Choices(RuleChoices, total=False):
    """The keywords for solving one board."""

    fix: str | Iterable[str]
    top: int
    count: int | None
    swaps: int
    played: Words | None


def options_from(
    *,
    game: str | None = None,
    lang: str | None = None,
    words: Words | None = None,
    exclude: Words | None = None,
    common: bool = False,
    min_length: int | None = None,
    neighbours: int | None = None,
    ocr: str = "auto",
    fix: str | Iterable[str] = (),
    top: int = DEFAULT_TOP,
    count: int | None = None,
    swaps: int = 0,
    played: Words | None = None,
) -> Options:
    """Check the keywords. Raises `WrongCall`, or `Unreadable` for a file of played words."""
    return Options(
        game=game,
        lang=lang,
        fallback_lang=ENGLISH.code if lang else _fallback_lang(),
        vocabulary=vocabulary(words, exclude, common),
        min_length=min_length,
        neighbours=neighbours,
        ocr=ocr,
        fixes=tuple(map(parse_fix, [fix] if isinstance(fix, str) else fix)),
        top=top,
        count=count,
        swaps=swaps,
        played=None if played is None else _played(played),
    )


def vocabulary(words: Words | None, exclude: Words | None, common: bool) -> Vocabulary:
    return Vocabulary(
        None if words is None else word_list(words),
        None if exclude is None else word_list(exclude, may_be_empty=True),
        common,
    )


def _played(played: Words) -> tuple[str, ...]:
    if isinstance(played, str | os.PathLike):
        return read_played(played)
    return split_played("\n".join(word_list(played, may_be_empty=True).given))


def _fallback_lang() -> str:
    try:
        return language_named(os.environ.get(FALLBACK_VARIABLE) or ENGLISH.code).code
    except WrongCall as error:
        raise WrongCall(f"in {FALLBACK_VARIABLE}, {error}") from None
