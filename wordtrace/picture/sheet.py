"""The whole picture, laid out for a phone as a stack of bands of one width."""

from collections.abc import Sequence

from PIL import Image

from solver.board import Board
from wordtrace.families import Family
from wordtrace.picture import legend, palette
from wordtrace.picture.cards import Cards
from wordtrace.picture.paths import draw_paths
from wordtrace.picture.shapes import Canvas, blank
from wordtrace.picture.view import Frame, View, close_frame, typed_view, whole_frame
from wordtrace.solution import Solution

WIDTH = 1080
MOST_WORDS = 99
"""More cards than this would pass the height that a WebP file can have."""

_CARDS_ACROSS = 3
_GAP = 12
_BOARD_HEIGHT = 860
_HEIGHT_PER_ROW = 105
_TALLEST_BOARD = 1300


def draw_sheet(solution: Solution) -> Image.Image:
    """A new image, which carries the input's colour profile and nothing else of it."""
    families = solution.families(min(solution.top, MOST_WORDS))
    on_grid, on_cards = families[: len(palette.PATHS)], families[len(palette.PATHS) :]
    words = legend.draw_legend(solution, on_grid, WIDTH)
    cards = _card_rows(solution.grid, on_cards)

    scene = solution.scene
    frame = scene and whole_frame(scene.picture.pixels, scene.reading.lattice, WIDTH)
    if frame:
        above, view, below = _in_place(frame, words, cards)
    else:
        above, view, below = [words], _close_view(solution), cards
    draw_paths(view, solution.grid, [family.best.path for family in on_grid], solution.doubtful)

    image = _stacked([*above, view.pixels, *below])
    if scene and scene.picture.profile:
        image.info["icc_profile"] = scene.picture.profile
    return image


def _in_place(
    frame: Frame, words: Canvas, cards: list[Canvas]
) -> tuple[list[Canvas], View, list[Canvas]]:
    """The bands above the board, the board, and those below, with the picture kept in its place.

    The legend touches the board. Cards fill the room above, and the rest run on below.
    """
    if len(words) > frame.top:
        above, view, below = [], frame.rows(0, frame.bottom), [words, *cards]
    else:
        fitting = (frame.top - len(words)) // len(cards[0]) if cards else 0
        above, below = [*cards[:fitting], words], cards[fitting:]
        view = frame.rows(frame.top, frame.bottom)
        if uncovered := frame.top - sum(map(len, above)):
            above.insert(0, _dimmed(frame.rows(0, uncovered)))
    covered = frame.bottom + sum(map(len, below))
    if covered < frame.height:
        below.append(_dimmed(frame.rows(covered, frame.height)))
    return above, view, below


def _dimmed(view: View) -> Canvas:
    """What is left of the picture should not draw the eye."""
    return view.pixels >> 1


def _close_view(solution: Solution) -> View:
    board, scene = solution.grid, solution.scene
    height = min(max(_BOARD_HEIGHT, _HEIGHT_PER_ROW * board.shape[0]), _TALLEST_BOARD)
    if scene is None:
        return typed_view(board, WIDTH, height)
    frame = close_frame(scene.picture.pixels, scene.reading.lattice, WIDTH, height)
    return frame.rows(0, frame.height)


def _card_rows(board: Board, families: Sequence[Family]) -> list[Canvas]:
    cards = Cards(board, (WIDTH - _GAP) // _CARDS_ACROSS - _GAP)
    rows = []
    for number, family in enumerate(families):
        if number % _CARDS_ACROSS == 0:
            rows.append(blank(cards.height + _GAP, WIDTH, palette.SHEET))
        top, left = _GAP // 2, _GAP + number % _CARDS_ACROSS * (cards.width + _GAP)
        rows[-1][top : top + cards.height, left : left + cards.width] = cards.draw(family)
    return rows


def _stacked(bands: Sequence[Canvas]) -> Image.Image:
    image = Image.new("RGB", (WIDTH, sum(map(len, bands))), None)
    top = 0
    for band in bands:
        image.paste(Image.fromarray(band), (0, top))
        top += len(band)
    return image
