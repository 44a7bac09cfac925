"""Measures and places text from a table of the font's widths, with no need to open the font."""

import json
from functools import lru_cache
from pathlib import Path

from wordtrace.picture.shapes import Area, Text

FONT_FILE = Path(__file__).with_name("font") / "Inter-Bold.ttf"

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_TABLE = json.loads(FONT_FILE.with_name("metrics.json").read_bytes())

CAPITAL: float = _TABLE["capital"]
"""The height of a capital letter, as a share of the font's size."""

_MOST_SHRINKING = 0.4
"""Text that would fit only below this share of its size is cut short instead."""


def write(
    text: str, at: complex, size: float, colour: str, room: float, align: float = LEFT
) -> Text:
    """One line with its capitals' middle level with `at`, made smaller if wider than `room`."""
    text, size, width = _fitted(text, max(1, int(size)), int(room))
    height = size * CAPITAL
    area = Area(at.real - align * width, at.imag - height / 2, width, height)
    return Text(text, area, size, colour)


def width_of(text: str, size: int) -> int:
    """Pillow moves the pen by whole pixels, so each letter's width is rounded as it does."""
    widths, unknown = _TABLE["widths"], _TABLE["unknown"]
    return sum(int(widths.get(letter, unknown) * size + 0.5) for letter in text)


def wrapped(text: str, size: int, room: float) -> list[str]:
    """The text broken at spaces into lines no wider than `room`, unless one word alone is."""
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and width_of(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=1024)
def _fitted(text: str, size: int, room: int) -> tuple[str, int, int]:
    """The text as it fits the room, its size and its width."""
    if not text.isprintable():  # a line break or a control character would leave the line
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    smallest = max(1, int(size * _MOST_SHRINKING))
    while (width := width_of(text, size)) > room and size > smallest:
        size = max(smallest, min(size - 1, size * room // width))
    while width > room and len(text) > 1:
        text = text[: min(len(text) - 2, len(text) * room // width)] + "…"
        width = width_of(text, size)
    return text, size, width
