"""A picture together with what was read from it."""

from dataclasses import dataclass

from wordtrace.recognition.game import read_game
from wordtrace.solver.games.game import Game
from wordtrace.vision.picture import Picture
from wordtrace.vision.reading import Reading


@dataclass(frozen=True)
class Scene:
    """`game` is the game that was recognised."""

    picture: Picture
    reading: Reading
    game: Game

    def centres(self) -> list[list[list[int]]]:
        """Each cell's [x, y] in the original's pixels, by row."""
        centres = (self.reading.lattice.centres() + 0.5) * self.picture.scale - 0.5
        return centres.round().astype(int).tolist()


def read_scene(picture: Picture, ocr: str) -> Scene:
    """Find and read the board in a picture, and recognise its game."""
    return Scene(picture, *read_game(picture.pixels, ocr))
