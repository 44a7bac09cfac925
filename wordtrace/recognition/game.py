"""Names the game in a picture, by the signatures kept with the games' rules."""

from colorsys import rgb_to_hsv
from dataclasses import replace
from typing import NamedTuple, overload

from wordtrace.solver.games.catalogue import GAMES, GENERIC
from wordtrace.solver.games.game import Game
from wordtrace.solver.games.signatures import Shade, Signature
from wordtrace.solver.language.language import Language
from wordtrace.vision.appearance import Colour
from wordtrace.vision.reader import read_board
from wordtrace.vision.reading import SURE, Reading
from wordtrace.vision.slicing import Pixels

USUAL_VALUES = 0.88
"""The share of a board's different letters that must have a game's English values."""
SAME_HUE = 40
"""Degrees by which a camera or a colour profile may shift a badge's hue."""
WASHED_OUT = 20
"""The saturation below which a colour has no hue to go by."""
TELLING_HUES = 3
"""So many of a game's badge colours name it in any language."""

_VALUE_TABLES = tuple(game.rules.usual_value for game in GAMES.values() if game.rules.letter_values)


class Recognised(NamedTuple):
    """A board and its game.

    `count` is the number of answers that the screen gives, if it gives one. `notes` are sentences
    for the player that are no doubt about the reading.
    """

    reading: Reading
    game: Game
    count: int | None = None
    notes: tuple[str, ...] = ()


@overload
def read_game(pixels: Pixels, ocr: str) -> tuple[Reading, Game]: ...
@overload
def read_game(pixels: Pixels, ocr: str, language: Language) -> Recognised: ...
def read_game(
    pixels: Pixels, ocr: str, language: Language | None = None
) -> Recognised | tuple[Reading, Game]:
    """Read the board in RGB `pixels`, helped by what is known of games, and name its game.

    `language` is the one to expect where the tiles do not tell their script.
    """
    reading = read_board(pixels, ocr, _VALUE_TABLES)
    game = recognise(reading)
    if game.signature:
        reading = _with_badge_colours(reading, game.signature)
    return Recognised(reading, game) if language else (reading, game)


def recognise(reading: Reading) -> Game:
    """The one game that fits, or `generic`: naming the wrong game is worse than naming none."""
    fitting = [game for game in GAMES.values() if _fits(reading, game)]
    return fitting[0] if len(fitting) == 1 else GENERIC


def _fits(reading: Reading, game: Game) -> bool:
    signature, look, board = game.signature, reading.appearance, reading.board
    return (
        signature is not None
        and signature.dice == look.dice
        and any(board.shape == (side, side) for side in signature.sides)
        and signature.value_corner == _value_corner(reading)
        and _within(look.tile, signature.tile)
        and _within(look.ground, signature.ground)
        and (
            _has_usual_values(reading, game) or _has_badge_colours(reading, signature)
            if board.values
            else not board.bonus
        )
    )


def _value_corner(reading: Reading) -> str | None:
    if not (reading.board.values and reading.appearance.number_place):
        return None
    x, y = reading.appearance.number_place
    return f"{'top' if y < 0 else 'bottom'} {'left' if x < 0 else 'right'}"


def _has_usual_values(reading: Reading, game: Game) -> bool:
    """Whether the values are this game's, and fit no other game's better."""
    values = reading.board.values or ()
    printed = {(tile, values[r][c]) for (r, c), tile in reading.board.tiles() if len(tile) == 1}
    agreed = {
        table: sum(table(tile) == value for tile, value in printed) for table in _VALUE_TABLES
    }
    return agreed.get(game.rules.usual_value, -1) >= max(
        USUAL_VALUES * len(printed), *agreed.values()
    )


def _has_badge_colours(reading: Reading, signature: Signature) -> bool:
    badges, bonus = reading.appearance.badges, reading.board.bonus
    by_colour = {cell: _bonus_of(badge.colour, signature) for cell, badge in badges.items()}
    clear = (cell for cell, badge in badges.items() if badge.confidence >= SURE and by_colour[cell])
    kinds = set(by_colour.values()) - {None}
    return len(kinds) >= TELLING_HUES and all(by_colour[cell] == bonus[cell] for cell in clear)


def _with_badge_colours(reading: Reading, signature: Signature) -> Reading:
    """Where a badge's text is unclear its colour is the better guess. It stays marked unsure."""
    bonus = dict(reading.board.bonus)
    for cell, badge in reading.appearance.badges.items():
        if badge.confidence < SURE:
            bonus[cell] = _bonus_of(badge.colour, signature) or bonus[cell]
    return replace(reading, board=replace(reading.board, bonus=bonus))


def _bonus_of(colour: Colour, signature: Signature) -> str | None:
    hue, saturation, _ = _hsv(colour)
    hues = signature.badge_hues or {}
    gaps = {bonus: abs((hue - usual + 180) % 360 - 180) for bonus, usual in hues.items()}
    near = [bonus for bonus, gap in gaps.items() if gap < SAME_HUE and saturation > WASHED_OUT]
    return min(near, key=gaps.__getitem__, default=None)


def _within(colour: Colour, shade: Shade) -> bool:
    return all(low <= part <= high for part, (low, high) in zip(_hsv(colour), shade, strict=True))


def _hsv(colour: Colour) -> tuple[float, float, float]:
    hue, saturation, value = rgb_to_hsv(*(channel / 255 for channel in colour))
    return hue * 360, saturation * 100, value * 100
