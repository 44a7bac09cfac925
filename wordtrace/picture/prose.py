"""Running text across the picture: titles, paragraphs, and words set in lines."""

from collections.abc import Iterable, Sequence

from wordtrace.picture.layout import LINE, MARGIN, ROOM, SMALL, WIDTH
from wordtrace.picture.metrics import width_of, wrapped, write
from wordtrace.picture.shapes import Area, Box, Drawing, Shape

NOTHING = Drawing(WIDTH, 0, ())

_TITLE = 28
_PADDING = 12


def title(text: str) -> Drawing:
    at = complex(MARGIN, 1.2 * LINE)
    return Drawing(WIDTH, 2 * LINE, [write(text, at, _TITLE, "letter", ROOM)])


def paragraphs(sentences: Iterable[str], colour: str, panel: str) -> Drawing:
    """Sentences, each from a new line, on a panel of another colour."""
    room = ROOM - _PADDING
    lines = [line for sentence in sentences for line in wrapped(sentence, SMALL, room)]
    if not lines:
        return NOTHING
    height = LINE * len(lines) + 2 * _PADDING
    shapes: list[Shape] = [Box(Area(MARGIN / 2, 0, WIDTH - MARGIN, height), _PADDING, panel)]
    for number, line in enumerate(lines):
        at = complex(MARGIN + _PADDING / 2, _PADDING + LINE * (number + 0.5))
        shapes.append(write(line, at, SMALL, colour, room))
    return Drawing(WIDTH, height + _PADDING, shapes)


def word_lines(words: Sequence[str], size: int, room: int, colour: str) -> Drawing:
    """Words or short phrases in lines, set well apart. None is broken."""
    gap, line_height = "  ", round(size * 1.3)
    lines: list[str] = []
    for word in words:
        if lines and width_of(lines[-1] + gap + word, size) <= room:
            lines[-1] += gap + word
        else:
            lines.append(word)
    shapes = [
        write(line, 1j * line_height * (number + 0.55), size, colour, room)
        for number, line in enumerate(lines)
    ]
    return Drawing(room, line_height * len(lines), shapes)
