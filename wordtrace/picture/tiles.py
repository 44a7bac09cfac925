"""The parts of a drawn tile."""

from wordtrace.picture import palette, text
from wordtrace.picture.palette import Colour
from wordtrace.picture.shapes import Canvas, box, disc


def draw_tile(canvas: Canvas, centre: complex, size: complex, colour: Colour) -> None:
    box(canvas, centre, size, 0.18 * min(size.real, size.imag), colour)


def draw_letter(
    canvas: Canvas, tile: str, centre: complex, size: float, room: float, colour: Colour
) -> None:
    fitting = text.fitted(tile, size, room)
    text.write(canvas, tile, centre.real, centre.imag, fitting, colour, text.CENTRE)


def draw_bonus(canvas: Canvas, bonus: str, centre: complex, size: float) -> None:
    """A badge whose letters are `size` high."""
    box(canvas, centre, size * (1.9 + 1.15j), size * 0.4, palette.BONUS[bonus])
    draw_letter(canvas, bonus, centre, size, size * 1.7, palette.WHITE)


def draw_mark(canvas: Canvas, label: str, centre: complex, radius: float, colour: Colour) -> None:
    """A disc with a number or a question mark on it, rimmed to show on any background."""
    disc(canvas, centre, radius * 1.12, palette.INK)
    disc(canvas, centre, radius, colour)
    draw_letter(canvas, label, centre, radius * 1.6, radius * 1.6, palette.INK)
