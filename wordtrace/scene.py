"""A picture together with what was read from it."""

from dataclasses import dataclass
from pathlib import Path

from solver.wordfile import FileName
from vision.loading import ImageSource, Picture, load
from vision.reading import Reading
from wordtrace.recognition import read_game


@dataclass(frozen=True)
class Scene:
    """`game` is the game recognised; `file` is where the picture came from, if from a file."""

    picture: Picture
    reading: Reading
    game: str
    file: Path | None = None

    def centres(self) -> list[list[list[int]]]:
        """Each cell's [x, y] in the original's pixels, by row."""
        centres = (self.reading.lattice.centres() + 0.5) * self.picture.scale - 0.5
        return centres.round().astype(int).tolist()


def read_scene(source: ImageSource, ocr: str, origin: FileName | None) -> Scene:
    picture = load(source)
    reading, game = read_game(picture.pixels, ocr)
    file = None if origin is None else Path(origin).absolute()
    return Scene(picture, reading, game, file)
