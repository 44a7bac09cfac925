"""How a game draws its board. Lengths are in row pitches."""

from dataclasses import dataclass, replace
from random import Random

from training.render.canvas import BLACK, WHITE, Colour, any_colour, contrasting, mix
from training.render.fonts import Face, Fonts
from wordtrace.vision.alphabet import BADGES

SPELLINGS = [("DL", "TL", "DW", "TW", "QL", "QW")] * 4 + [("DL", "TL", "DW", "TW", "4L", "4W")] * 5
SPELLINGS += [("2L", "3L", f"2{word}", f"3{word}", "4L", f"4{word}") for word in "WWWWWWMMSSP"]
SPELLINGS += [("DL", "TL", f"D{word}", f"T{word}", "QL", f"Q{word}") for word in "MP"]
SPELLINGS += [
    ("DL", "TL", "2X", "3X", "4L", "4X"),
    ("DL", "TL", "2X", "3X", "QL", "4X"),
    ("2L", "3L", "2x", "3x", "4L", "4x"),
    ("2L", "3L", "x2", "x3", "4L", "x4"),
    ("DB", "TB", "DO", "TO", "4B", "4O"),
    ("2B", "3B", "2W", "3W", "4B", "4W"),
    ("LD", "LT", "MD", "MT", "4L", "4M"),
    ("2xL", "3xL", "2xW", "3xW", "4xL", "4xW"),
]
"""The bonuses of `BADGES`, as games and their translations print them."""


@dataclass(frozen=True)
class Print:
    """Small print: where it sits from the tile's centre, how high it is, and its face."""

    x: float
    y: float
    height: float
    face: Face


@dataclass(frozen=True)
class Style:
    """How one game draws its board."""

    face: Face
    ground: Colour
    tile: Colour
    ink: Colour
    value: Print
    badge: Print
    letter: float = 0.42
    lift: float = 0  # the letter's offset down from the tile's centre
    aspect: float = 1
    size: float = 0.88  # of the tile; 0 for bare letters
    radius: float = 0.12
    outline: float = 0
    bevel: float = 0
    grain: float = 0
    backdrop: float = 0
    badge_radius: float = 0.5  # negative for bare text
    badge_colours: tuple[Colour, ...] = (
        (30, 150, 50),
        (30, 90, 180),
        (245, 170, 20),
        (200, 20, 30),
        (20, 140, 140),
        (130, 50, 170),
    )
    badge_ink: Colour = WHITE
    badge_ring: bool = False
    spelling: tuple[str, ...] = SPELLINGS[0]
    bonus_tint: float = 0
    bonus_rim: bool = False
    hints: Print | None = None
    indent: float = 0  # the letter's offset to the right of the tile's centre


def any_style(rng: Random, fonts: Fonts) -> Style:
    """A style that some game might have."""
    face, ground = rng.choice(fonts.faces), any_colour(rng)
    size = rng.choice([0, 1, rng.uniform(0.92, 1)] + [rng.uniform(0.68, 0.95)] * 4)
    tile = rng.choice([any_colour(rng), contrasting(rng, ground)]) if size else ground
    room = size or 0.9
    letter = room * rng.choice([rng.uniform(0.16, 0.72), rng.uniform(0.33, 0.55)])
    places = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
    badge_place = rng.choice([*places, *places[:2], *[(-1, -1)] * 4, (0, 1), (0, -1)])
    value_place, hint_place = rng.sample([place for place in places if place != badge_place], 2)

    def small(place: tuple[int, int], height: float, reach: float) -> Print:
        reach = max(reach, min(0.4, letter * 0.45 + height * 0.7))
        x, y = (side * (reach + rng.uniform(-0.02, 0.02)) for side in place)
        return Print(x, y, height, rng.choice([face, rng.choice(fonts.faces)]))

    radius = rng.choice([0, 0.06, 0.12, 0.2, 0.3, 0.5, 0.5]) if size < 1 else 0
    badge_radius = rng.choice([0.5, 0.5, 0.5, 0.2, 0.2, 0, -1])
    height = rng.uniform(0.06, rng.choice([0.11, 0.13, 0.19]))
    inset = room * (0.5 - 0.2 * radius) - height * rng.uniform(0.75, 1.5)
    overhang = room / 2 - (rng.uniform(0, 0.14) if badge_radius >= 0 else 0.15 + 0.15 * radius)
    badge_ink = rng.choice([WHITE, WHITE, WHITE, BLACK])
    style = Style(
        face,
        ground,
        tile,
        contrasting(rng, tile, rng.choice([60, 110, 110])),
        small(value_place, height, inset),
        small(badge_place, rng.uniform(0.07, 0.15), min(0.42, overhang)),
        letter=letter,
        lift=rng.choice([0, rng.uniform(-0.04, 0.08)]),
        aspect=rng.choice(
            [1] * 7 + [rng.uniform(0.85, 1.2), rng.uniform(0.85, 1.2), rng.uniform(1, 2)]
        ),
        size=size,
        radius=radius,
        outline=rng.choice([0, 0, rng.uniform(0.005, 0.04)]),
        bevel=rng.choice([0, rng.uniform(0.01, 0.08)]),
        grain=rng.choice([0, 0, rng.uniform(0, 0.25)]),
        backdrop=rng.choice([0, rng.uniform(0, 0.3)]),
        badge_radius=badge_radius,
        badge_colours=tuple(contrasting(rng, badge_ink, rng.choice([45, 80])) for _ in BADGES),
        badge_ink=badge_ink,
        badge_ring=rng.random() < 0.4,
        spelling=rng.choice(SPELLINGS),
        bonus_tint=rng.choice([0, 0, 0.3]),
        bonus_rim=rng.random() < 0.5,
    )
    if rng.random() < 0.15:
        style = replace(style, hints=small(hint_place, height, inset))
    return replace(style, ink=mix(style.ink, tile, 0.2)) if rng.random() < 0.1 else style
