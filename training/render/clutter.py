"""What surrounds a board: words, scores, buttons and icons."""

from random import Random

from PIL import Image

from training.render import canvas
from training.render.boards import any_letter
from training.render.canvas import Colour, rounded, stamp
from training.render.fonts import Fonts


def any_word(rng: Random, shortest: int = 2, longest: int = 9) -> str:
    """Letters in one of the usual cases."""
    word = "".join(any_letter(rng) for _ in range(rng.randint(shortest, longest)))
    return rng.choice([word, word.lower(), word.capitalize()])


def draw_clutter(
    rng: Random, page: Image.Image, fonts: Fonts, ground: Colour, x: float, y: float, letter: float
) -> None:
    """One thing that is no tile, centred on (x, y). `letter` is the tiles' letter height."""
    face, height = rng.choice(fonts.faces), letter * rng.uniform(0.25, 1.1)
    if rng.random() < 0.4:
        ground = canvas.any_colour(rng)
        button = rounded(
            letter * rng.uniform(1.2, 6), letter * rng.uniform(0.1, 2), rng.random() / 2
        )
        stamp(page, button, x, y, ground)
    score = f"{rng.randint(0, 3)}:{rng.randint(10, 59)}"
    text = rng.choice(
        [any_word(rng, 6), f"{any_word(rng)} {any_word(rng, 4)}", score, str(rng.randint(2, 9999))]
    )
    mask = face.mask(text, height) if rng.random() < 0.8 else canvas.polygon(rng, 1.5 * height)
    stamp(page, mask, x, y, canvas.contrasting(rng, ground))
