"""Equal panels in rows across the picture, in reading order."""

from collections.abc import Sequence

from wordtrace.picture.layout import WIDTH
from wordtrace.picture.shapes import Area, Box, Drawing, Shape

PADDING = 10
"""What a panel's content leaves free along its edges."""

_GAP = 9
_CORNER = 16


def panel_width(across: int) -> int:
    return (WIDTH - _GAP) // across - _GAP


def panels(contents: Sequence[Drawing], across: int) -> list[Drawing]:
    """The rows, each as high as its highest content."""
    return [_row(contents[n : n + across]) for n in range(0, len(contents), across)]


def _row(contents: Sequence[Drawing]) -> Drawing:
    height = max(content.height for content in contents)
    shapes: list[Shape] = []
    for column, content in enumerate(contents):
        x = _GAP + column * (content.width + _GAP)
        shapes += [Box(Area(x, _GAP, content.width, height), _CORNER, "card"), content.at(x, _GAP)]
    return Drawing(WIDTH, height + _GAP, shapes)
