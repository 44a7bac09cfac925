"""The whole picture, laid out for a phone: words, board and cards, always in that order."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from solver.board import Board
from wordtrace.families import Family
from wordtrace.picture import legend, palette
from wordtrace.picture.cards import Cards
from wordtrace.picture.paths import draw_paths
from wordtrace.picture.shapes import Canvas, blank
from wordtrace.picture.view import seen_view, typed_view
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
    bands = [
        legend.draw_title(solution, WIDTH),
        legend.draw_doubts(solution, WIDTH),
        legend.draw_words(on_grid, WIDTH),
        _draw_board(solution, on_grid),
        _draw_cards(solution.grid, on_cards),
    ]
    image = Image.fromarray(np.concatenate(bands))
    if solution.scene and solution.scene.picture.profile:
        image.info["icc_profile"] = solution.scene.picture.profile
    return image


def _draw_board(solution: Solution, families: Sequence[Family]) -> Canvas:
    board, scene = solution.grid, solution.scene
    height = min(max(_BOARD_HEIGHT, _HEIGHT_PER_ROW * board.shape[0]), _TALLEST_BOARD)
    if scene:
        view = seen_view(scene.picture.pixels, scene.reading.lattice, WIDTH, height)
    else:
        view = typed_view(board, WIDTH, height)
    draw_paths(view, board, [family.best.path for family in families], solution.doubtful)
    return view.pixels


def _draw_cards(board: Board, families: Sequence[Family]) -> Canvas:
    cards = Cards(board, (WIDTH - _GAP) // _CARDS_ACROSS - _GAP)
    rows = -(-len(families) // _CARDS_ACROSS)
    band = blank(_GAP + rows * (cards.height + _GAP), WIDTH, palette.SHEET)
    for number, family in enumerate(families):
        row, col = divmod(number, _CARDS_ACROSS)
        top, left = _GAP + row * (cards.height + _GAP), _GAP + col * (cards.width + _GAP)
        band[top : top + cards.height, left : left + cards.width] = cards.draw(family)
    return band
