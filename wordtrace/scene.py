"""A picture together with what was read from it."""

from dataclasses import dataclass, replace

from wordtrace.corrections import Correction, moved
from wordtrace.recognition.game import read_game
from wordtrace.solver.games.game import Game
from wordtrace.solver.language.language import Language
from wordtrace.vision.picture import Picture
from wordtrace.vision.reading import Reading


@dataclass(frozen=True)
class Scene:
    """`game` is the game that was recognised, and `count` the number of answers that it shows.

    `notes` are sentences for the player about that recognition. `script` is the one that settled
    letters which several scripts share.
    """

    picture: Picture
    reading: Reading
    game: Game
    count: int | None = None
    notes: tuple[str, ...] = ()
    script: str = "latin"

    def for_language(self, language: Language, ocr: str) -> "Scene":
        """This scene, read again if the language is written in another script than was expected."""
        return self if language.script == self.script else read_scene(self.picture, ocr, language)

    def corrected(self, correction: Correction) -> Reading:
        """The reading with the corrected board, and only the doubts that remain."""
        reading, shift = self.reading, correction.shift
        if not correction.stated:
            return reading
        rows, columns = correction.board.shape
        corners = [(-shift[0], -shift[1]), (rows - 1 - shift[0], columns - 1 - shift[1])]
        doubts = {moved(cell, shift): parts for cell, parts in reading.doubts.items()}
        doubts = {
            cell: left
            for cell, parts in doubts.items()
            if (left := parts - correction.stated.get(cell, frozenset()))
        }
        confidence = [[1.0] * columns for _ in range(rows)]
        for row, col in reading.lattice.cells():
            cell = moved((row, col), shift)
            if cell in doubts or cell not in correction.stated:
                confidence[cell[0]][cell[1]] = reading.confidence[row][col]
        grown = correction.board.shape != reading.board.shape
        return replace(
            reading,
            board=correction.board,
            lattice=reading.lattice.cropped(corners)[0],
            confidence=tuple(map(tuple, confidence)),
            doubts=doubts,
            warnings=tuple(w for w in reading.warnings if not (grown and w.kind == "shape")),
        )


def read_scene(picture: Picture, ocr: str, language: Language) -> Scene:
    """Find and read the board, and recognise its game. `language` settles lookalike letters."""
    return Scene(picture, *read_game(picture.pixels, ocr, language), language.script)
