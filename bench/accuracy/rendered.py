"""Boards drawn for the benchmark in fonts that no model saw, where real pictures are scarce."""

from itertools import chain
from pathlib import Path
from random import Random

from bench.accuracy.labels import Label
from training.render.fonts import Fonts
from training.render.phone import phone_screen
from training.render.style import any_style
from wordtrace.solver.board import Board
from wordtrace.vision.slicing import Pixels

LETTERS = {
    "greek": "ΑΑΑΑΑΒΓΔΕΕΕΕΖΗΗΘΙΙΙΙΚΚΛΜΝΝΝΞΟΟΟΟΠΠΡΡΣΣΣΤΤΤΥΥΦΧΨΩ",
    "cyrillic": "АААААБВВГДДЕЕЕЕЖЗИИИИЙККЛЛММННННОООООППРРРСССТТТУУФХЦЧШЩЪЫЬЭЮЯ",
}
"""Each script's letters, the common ones repeated."""
TELLING = set("ΔΘΛΞΣΨΩБДЖЗИЛЦЧШЩЫЭЮЯ")
"""Every board has one of these, since the reader is not told its language."""
PHONE = (750, 1624)


def rendered_board(script: str, seed: int, fonts: Fonts) -> tuple[Label, Pixels]:
    """A phone screen in a random style. Odd seeds are in lower case."""
    rng = Random(f"{script} {seed}")
    side, letters = rng.choice([4, 4, 5, 6]), LETTERS[script]
    rows = [rng.choices(letters, k=side) for _ in range(side)]
    if not TELLING.intersection(chain(*rows)):
        rows[0][0] = rng.choice(sorted(TELLING.intersection(letters)))
    shown = Board(tuple(tuple(tile.lower() if seed % 2 else tile for tile in row) for row in rows))
    style = any_style(rng, fonts.having(letters + letters.lower()))
    label = Label(Path(f"{script}-{seed}"), script, "other", rows)
    return label, phone_screen(rng, shown, style, PHONE).pixels
