"""The whole picture, laid out for a phone as a stack of bands of one width."""

from collections.abc import Sequence

from PIL import Image

from wordtrace.picture import legend, palette
from wordtrace.picture.cards import Cards
from wordtrace.picture.paths import draw_paths
from wordtrace.picture.shapes import Canvas, blank
from wordtrace.picture.view import Frame, View, close_frame, typed_view, whole_frame
from wordtrace.result import Result
from wordtrace.solver.board import Board
from wordtrace.solver.goals.goal import Move

WIDTH = 1080
MOST_WORDS = 99
"""More cards than this would pass the height that a WebP file can have."""

_CARDS_ACROSS = 3
_GAP = 12
_BOARD_HEIGHT = 860
_HEIGHT_PER_ROW = 105
_TALLEST_BOARD = 1300

_Bands = tuple[list[Canvas], View, list[Canvas]]
"""What lies above the board, the board, and what lies below."""


def draw_sheet(solution: Result) -> Image.Image:
    """A new image, which carries the input's colour profile and nothing else of it."""
    families = solution.answer.plan[: min(solution.top, MOST_WORDS)]
    on_grid, on_cards = families[: len(palette.PATHS)], families[len(palette.PATHS) :]
    words = legend.draw_legend(solution, on_grid, WIDTH)
    cards = _card_rows(solution.grid, on_cards)

    above, view, below = _lay_out(solution, words, cards)
    draw_paths(view, solution.grid, [family.best.path for family in on_grid], solution.doubtful)

    image = _stacked([*above, view.pixels, *below])
    if solution.scene and solution.scene.picture.profile:
        image.info["icc_profile"] = solution.scene.picture.profile
    return image


def _lay_out(solution: Result, words: Canvas, cards: list[Canvas]) -> _Bands:
    height = min(max(_BOARD_HEIGHT, _HEIGHT_PER_ROW * solution.grid.shape[0]), _TALLEST_BOARD)
    if solution.scene is None:
        return [words], typed_view(solution.grid, WIDTH, height), cards
    lattice = solution.scene.reading.lattice
    if not lattice.square_on:  # a board at an angle needs more room for tiles of the same size
        height = max(height, WIDTH)
    close = close_frame(solution.scene.picture.pixels, lattice, WIDTH, height)
    if whole := whole_frame(close):
        return _in_place(whole, words, cards)
    return [words], close.rows(0, close.height), cards


def _in_place(frame: Frame, words: Canvas, cards: list[Canvas]) -> _Bands:
    """The legend touches the board. Cards fill the room above it, and the rest run on below."""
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


def _card_rows(board: Board, families: Sequence[Move]) -> list[Canvas]:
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
