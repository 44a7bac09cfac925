"""From pixels or a typed board to a `Solution`. Every interface goes through here.

Nothing here opens a file or starts a process, so it runs unchanged in a browser. The functions
may be called from several threads.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from wordtrace.options import Options
from wordtrace.solution import Solution
from wordtrace.solver.board import Board
from wordtrace.solver.games.game import Game
from wordtrace.solver.goals.goal import Puzzle
from wordtrace.solver.language.lexicon import Lexicon
from wordtrace.solver.tiles import parse_tile, with_tile
from wordtrace.solver.typed import parse_board
from wordtrace.solver.warning import BoardWarning

if TYPE_CHECKING:
    from wordtrace.scene import Scene
    from wordtrace.vision.picture import Picture


def solve_picture(picture: Picture, options: Options, name: str | None = None) -> Solution:
    """Read and solve a decoded picture. `name` is what the solution calls its source."""
    from wordtrace.scene import read_scene  # a typed board needs neither NumPy nor OpenCV

    return solve_scene(read_scene(picture, options.ocr), options, name)


def solve_scene(scene: Scene, options: Options, name: str | None = None) -> Solution:
    """Solve a picture that is already read, such as `solution.scene` with other options."""
    reading = scene.reading
    solution = _solve(reading.board, options.chosen_game(scene.game), options)
    fixed = {fix.cell for fix in options.fixes}
    return replace(
        solution,
        source=name,
        scene=scene,
        doubtful=tuple(cell for cell in reading.unsure if cell not in fixed),
        warnings=reading.warnings + solution.warnings,
    )


def solve_typed(typed: str | Sequence[Sequence[str]], options: Options) -> Solution:
    """Solve a board given as text or as rows of tiles."""
    game = options.chosen_game()
    return _solve(parse_board(typed, game.rules.q_is_qu), game, options)


def _solve(board: Board, game: Game, options: Options) -> Solution:
    rules = options.rules(game)
    for fix in options.fixes:
        board = with_tile(board, fix.cell, parse_tile(fix.tile, rules.q_is_qu))
    lexicon = options.vocabulary.lexicon(rules.language, game.word_list)
    puzzle = Puzzle(board, lexicon, rules.on(board))
    return Solution(
        puzzle=puzzle,
        played_as=game,
        answer=game.goal.answer(puzzle),
        warnings=_word_list_warnings(board, lexicon),
        top=options.top,
    )


def _word_list_warnings(board: Board, lexicon: Lexicon) -> tuple[BoardWarning, ...]:
    letters = ", ".join(lexicon.foreign_letters(tile for _, tile in board.tiles()))
    message = f"This board needs another word list (--words FILE): no word has {letters}."
    return (BoardWarning("word-list", message),) if letters else ()
