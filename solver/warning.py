"""A doubt about a whole board, from any stage."""

from typing import NamedTuple


class BoardWarning(NamedTuple):
    """`kind` is a short name for programs, and `message` a sentence for the player."""

    kind: str
    message: str
