"""Names the game in a picture, by weighing what was read against each game's signature.

Evidence is in log odds: each point makes a game about three times likelier than one not known.
Most kinds are too little alone, so that none of them can name the wrong game.
"""

from math import inf
from typing import NamedTuple

from wordtrace.recognition.badges import badge_evidence, with_bonuses_by_colour
from wordtrace.recognition.numbers import (
    place_evidence,
    value_evidence,
    value_tables,
    without_small_print,
)
from wordtrace.recognition.themes import theme_evidence
from wordtrace.recognition.trays import is_real_tray
from wordtrace.recognition.word_search import WORD_SEARCH_NOTE, is_word_search
from wordtrace.solver.games.catalogue import GAMES, GENERIC
from wordtrace.solver.games.game import Game
from wordtrace.solver.games.signatures import Signature
from wordtrace.solver.language.language import Language
from wordtrace.vision.read.caption import read_count
from wordtrace.vision.reader import read_board
from wordtrace.vision.reading import Reading
from wordtrace.vision.slicing import Pixels

ENOUGH = 6.5
"""The evidence that names a game: odds of several hundred to one."""
CLEAR_LEAD = 2.0
"""By this much the game must also lead every other."""
OBLONG = 4.0
"""The evidence from a game's own shape where that is not a square, as most boards are."""
FOREIGN_PART = -4.0
"""The evidence from dice, long tiles or each badge in a game that has none: it may be misread."""


class Recognised(NamedTuple):
    """A board and its game.

    `count` is the number of answers that the screen gives, if it gives one. `notes` are sentences
    for the player that are no doubt about the reading.
    """

    reading: Reading
    game: Game
    count: int | None = None  # type: ignore[assignment]  # hides `tuple.count`
    notes: tuple[str, ...] = ()


def read_game(pixels: Pixels, ocr: str, language: Language) -> Recognised:
    """Read the board in RGB `pixels`, helped by what is known of games, and name its game.

    `language` is the one to expect where the tiles do not tell their script.
    """
    reading = read_board(pixels, ocr, value_tables(), language.script, language.tesseract)
    game = recognise(reading)
    if not (signature := game.signature):
        notes = (WORD_SEARCH_NOTE,) if is_word_search(reading) else ()
        return Recognised(reading, game, notes=notes)
    count = read_count(pixels, reading.lattice, signature.caption) if signature.caption else None
    if signature.value_corner:
        return Recognised(with_bonuses_by_colour(reading, signature.badge_hues), game, count)
    return Recognised(without_small_print(reading), game, count)


def recognise(reading: Reading) -> Game:
    """The game that clearly fits best, or `generic`: a wrong name is worse than none."""
    evidence = weigh_games(reading)
    best, second, *_ = sorted(evidence, key=evidence.__getitem__, reverse=True)
    return best if evidence[best] >= max(ENOUGH, evidence[second] + CLEAR_LEAD) else GENERIC


def weigh_games(reading: Reading) -> dict[Game, float]:
    """The evidence for each game that has a signature."""
    from_values = value_evidence(reading)
    return {
        game: _look_evidence(reading, game.signature) + from_values.get(game, 0)
        for game in GAMES.values()
        if game.signature
    }


def _look_evidence(reading: Reading, signature: Signature) -> float:
    if not _has_shape(reading, signature):
        return -inf
    if signature.dice:
        return ENOUGH if is_real_tray(reading.appearance) else -inf
    if (evidence := place_evidence(reading, signature)) == -inf:
        return evidence
    board = reading.board
    if reading.appearance.dice:
        evidence += FOREIGN_PART
    if board.shape[0] != board.shape[1]:
        evidence += OBLONG
    if not signature.value_corner:
        evidence += FOREIGN_PART * len(board.bonus)
    if not signature.long_tiles and any(len(tile) > 1 for _, tile in board.tiles()):
        evidence += FOREIGN_PART
    evidence += badge_evidence(reading, signature.badge_hues)
    return evidence + theme_evidence(reading, signature)


def _has_shape(reading: Reading, signature: Signature) -> bool:
    """Whether the board has one of the game's shapes. In a photo it may lie on its side."""
    shape = reading.board.shape
    on_its_side = not reading.lattice.square_on and shape[::-1] in signature.shapes
    return shape in signature.shapes or on_its_side
