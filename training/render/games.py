"""Styles in the manner of real games, for the fixtures. Each uses a face that no model saw."""

from pathlib import Path

from training.render.fonts import Face, family_face
from training.render.style import Print, Style

_PAPER, _INK = (246, 246, 246), (34, 34, 38)
_TIMES_FOUR = ((60, 160, 90), (90, 90, 220))


def game_styles(fonts: Path) -> dict[str, Style]:
    """Styles by name; `fonts` is the folder that `training.get_fonts` filled."""

    def face(family: str, weight: int) -> Face:
        found = family_face(fonts, family, weight)
        if found is None:
            raise FileNotFoundError(f"{family} {weight} is not under {fonts}")
        return found

    bold, plain = face("figtree", 700), face("karla", 400)
    right, left = Print(0.3, -0.29, 0.1, bold), Print(-0.33, -0.33, 0.12, plain)
    badge = Print(-0.36, -0.36, 0.095, bold)
    return {
        "word-hunt": Style(
            bold,
            (74, 99, 70),
            (238, 198, 138),
            (10, 10, 10),
            right,
            badge,
            0.475,
            size=0.87,
            radius=0.1,
            bevel=0.02,
        ),
        "ruzzle": Style(
            face("chivo", 700),
            (62, 140, 200),
            _PAPER,
            _INK,
            right,
            badge,
            0.37,
            0.02,
            size=0.84,
            radius=0.07,
            bevel=0.04,
            badge_ring=True,
            bonus_rim=True,
        ),
        "scramble": Style(
            face("outfit", 500),
            (110, 60, 140),
            _PAPER,
            _INK,
            right,
            badge,
            0.4,
            0.04,
            size=0.86,
            badge_radius=0.2,
            bonus_tint=0.3,
            badge_colours=(
                (50, 120, 210),
                (80, 160, 50),
                (210, 50, 50),
                (240, 150, 30),
                *_TIMES_FOUR,
            ),
        ),
        "word-blitz": Style(
            face("signika", 500),
            (30, 10, 58),
            _PAPER,
            _INK,
            right,
            badge,
            0.3,
            0.02,
            size=0.84,
            bevel=0.03,
            bonus_rim=True,
            spelling=("2L", "3L", "2W", "3W", "4L", "4W"),
            badge_colours=(
                (100, 190, 205),
                (175, 135, 245),
                (250, 65, 115),
                (250, 180, 60),
                *_TIMES_FOUR,
            ),
        ),
        "wordament": Style(
            plain,
            (14, 66, 132),
            (240, 148, 10),
            (255, 255, 255),
            left,
            badge,
            0.42,
            0.05,
            size=0.92,
            radius=0,
        ),
        "strands": Style(
            face("figtree", 500),
            (18, 18, 18),
            (18, 18, 18),
            _PAPER,
            right,
            badge,
            0.3,
            aspect=1.08,
            size=0,
        ),
        "squaredle": Style(
            face("zilla-slab", 700),
            (255, 255, 255),
            (224, 224, 224),
            _INK,
            right,
            badge,
            0.34,
            outline=0.01,
            hints=Print(-0.3, 0.3, 0.11, bold),
        ),
        "greek": Style(face("commissioner", 700), (20, 90, 150), _PAPER, _INK, right, badge),
        "cyrillic": Style(face("golos-text", 500), (150, 40, 40), _PAPER, _INK, right, badge),
        "ruled": Style(
            face("domine", 400),
            (250, 246, 214),
            (250, 246, 214),
            _INK,
            right,
            badge,
            0.5,
            size=1,
            radius=0,
        ),
    }
