"""Font faces from packages, as masks of text at a given capital height."""

import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordtrace.vision.slicing import Pixels

CAP = 56
"""A capital's height in pixels, as glyphs are kept."""
ICON_FAMILIES = ("material-icons", "material-icons-outlined")
_MARGIN = CAP // 2
_SYSTEM_FAMILIES = re.compile(
    r"(DejaVu|Liberation|FreeS|FreeMono|Nimbus|URW|C059|P052|tahoma)(?!.*(It|Obl|Math))"
)
_SYSTEM_FOLDERS = ("/usr/share/fonts", "/usr/share/wine/fonts")
_WEIGHTS = (200, 300, 400, 500, 700, 900)
_GROTESQUES = re.compile(
    r"NimbusSans-|LiberationSans-|FreeSans|arimo|inter-|roboto-l|heebo|aileron"
)
_TYPEWRITERS = re.compile("special-elite|courier|FreeMono|NimbusMono")
_HANDWRITTEN = re.compile(
    "annie|architects|chilanka|covered|delius|gloria|handlee|happy|indie|mansalva|neucha|patrick|"
    "schoolbell|shadows|short-stack|swanky|the-girl|coming|dekko|edu-sa|fuzzy|gaegu|just-me|"
    "mynerve|nanum|nothing|pangolin|reenie|rock-salt|waiting|walter"
)
_CAPITALS_ONLY = re.compile("bebas|luckiest|permanent|rock-salt|walter")
_SUBSETS = ("latin", "latin-ext", "greek", "cyrillic")
_HALF_BULGARIAN = re.compile("source-sans|yanone")
"""Families whose Bulgarian д is a triangle, and so no twin of g."""
_BULGARIAN_TWINS = dict(zip("дикптЛ", "guknmΛ", strict=True))
"""Letters whose Bulgarian forms are another script's shapes."""


class Face:
    """One weight of one family. `files` are tried in order for each character.

    With a `language`, its own forms of the letters are drawn, where the family has them.
    """

    def __init__(self, *files: Path, language: str | None = None) -> None:
        self.files, self.language = files, language
        self.name = files[0].stem
        self.has_lower_case = not _CAPITALS_ONLY.match(self.name)
        self._glyphs: dict[str, Pixels | None] = {}

    def has(self, text: str) -> bool:
        """Whether the face can draw every character."""
        return all(self._glyph(character) is not None for character in text)

    def is_local(self, text: str) -> bool:
        """Whether the face's language changes how `text` is drawn."""
        usual = _usual_face(self.files) if self.language else self
        return usual is not self and not np.array_equal(self.mask(text, CAP), usual.mask(text, CAP))

    def seen_as(self, text: str) -> str:
        """The text that a reader who does not know the script would see."""
        twin = _BULGARIAN_TWINS.get(text)
        return twin if twin and self.is_local(text) else text

    def mask(self, text: str, height: float, stretch: float = 1, gap: float = 0.1) -> Pixels:
        """The ink of `text`, centred on its width and on the middle of a capital."""
        space = np.zeros((CAP + 2 * _MARGIN, max(1, round(gap * CAP))), np.uint8)
        parts = [space]
        for character in text:
            glyph = self._glyph(character)
            parts += [np.tile(space, 4) if glyph is None else glyph, space]
        line = np.hstack(parts)
        scale = height / CAP
        size = (max(1, round(line.shape[1] * scale * stretch)), max(1, round(len(line) * scale)))
        return np.asarray(cv2.resize(line, size, interpolation=cv2.INTER_AREA), np.uint8)

    def _glyph(self, character: str) -> Pixels | None:
        if character not in self._glyphs:
            fonts = (_font(file, self.files[0], bool(self.language)) for file in self.files)
            drawn = (_draw(font, character, self.language) for font in fonts)
            self._glyphs[character] = next((ink for ink in drawn if ink is not None), None)
        return self._glyphs[character]


@cache
def _usual_face(files: tuple[Path, ...]) -> Face:
    return Face(*files)


@cache
def _font(file: Path, latin: Path, shaped: bool) -> ImageFont.FreeTypeFont:
    """The font at the size at which an H from the same face's `latin` file is `CAP` high."""
    layout = ImageFont.Layout.RAQM if shaped else ImageFont.Layout.BASIC
    top = ImageFont.truetype(latin, 200, layout_engine=layout).getbbox("H", anchor="ls")[1]
    return ImageFont.truetype(file, 200 * CAP / max(-top, 100), layout_engine=layout)


def _ink(font: ImageFont.FreeTypeFont, character: str, language: str | None) -> Pixels:
    page = Image.new("L", (3 * CAP, CAP + 2 * _MARGIN))
    baseline = (CAP // 2, CAP + _MARGIN)
    ImageDraw.Draw(page).text(baseline, character, 255, font, "ls", language=language)
    return np.asarray(page)


def _draw(font: ImageFont.FreeTypeFont, character: str, language: str | None) -> Pixels | None:
    ink = _ink(font, character, language)
    columns = np.flatnonzero(ink.any(axis=0))
    if not len(columns) or np.array_equal(ink, _ink(font, "\uffff", language)):
        return None
    return ink[:, columns[0] : columns[-1] + 1].copy()


@dataclass(frozen=True)
class Fonts:
    """Faces for any tile, and the plain heavy ones that dice are printed in."""

    faces: tuple[Face, ...]
    dice: tuple[Face, ...]
    folder: Path = Path()

    def having(self, letters: str) -> "Fonts":
        """Those that can draw these letters."""
        faces, dice = (
            tuple(face for face in group if face.has(letters)) for group in (self.faces, self.dice)
        )
        return Fonts(faces, dice or faces, self.folder)

    def with_bulgarian_forms(self) -> "Fonts":
        """With each face a second time, in Bulgarian, if that changes its letters."""
        local = (Face(*face.files, language="bg") for face in dict.fromkeys(self.faces))
        more = tuple(
            face for face in local if face.is_local("д") and not _HALF_BULGARIAN.match(face.name)
        )
        return replace(self, faces=self.faces + more)


def families(held_out: bool) -> list[str]:
    """The `@fontsource` families for training, or those kept from it."""
    lines = Path(__file__).with_name("families.txt").read_text("utf-8").splitlines()[1:]
    return [line.removeprefix("* ") for line in lines if line.startswith("*") == held_out]


def family_face(folder: Path, family: str, weight: int) -> Face | None:
    """One weight of a family that npm installed under `folder`, if the family has it."""
    files = folder / "node_modules" / "@fontsource" / family / "files"
    subsets = [files / f"{family}-{part}-{weight}-normal.woff" for part in _SUBSETS]
    return Face(*filter(Path.exists, subsets)) if subsets[0].exists() else None


@cache
def load_fonts(folder: Path, held_out: bool = False) -> Fonts:
    """The training faces (npm's under `folder`, and Debian's), or the held-out ones."""
    found = (
        family_face(folder, name, weight) for name in families(held_out) for weight in _WEIGHTS
    )
    faces = [face for face in found if face]
    if not held_out:
        files = (file for root in _SYSTEM_FOLDERS for file in sorted(Path(root).rglob("*.[ot]tf")))
        faces += [Face(file) for file in files if _SYSTEM_FAMILIES.match(file.name)]
    if not faces:
        raise FileNotFoundError(f"no fonts under {folder}: run python -m training.get_fonts")
    grotesques = [face for face in faces if _GROTESQUES.match(face.name)]
    heavy = [face for face in grotesques or faces if re.search("Bold|[57]00", face.name)]
    # Games favour the system's sans-serif, and typewriters and hands are hard: all come more often.
    hard = [
        face for face in faces if _TYPEWRITERS.match(face.name) or _HANDWRITTEN.match(face.name)
    ]
    return Fonts(tuple(faces + 4 * grotesques + 3 * hard), tuple(heavy), folder)
