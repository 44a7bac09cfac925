"""From pixels or a typed board to a `Solution`. Every interface goes through here.

Nothing here opens a file or starts a process, so it runs unchanged in a browser. The functions
may be called from several threads.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from wordtrace.corrections import BEFORE_THE_FIRST, correct
from wordtrace.options import Options
from wordtrace.solution import Solution
from wordtrace.solver.board import Board
from wordtrace.solver.errors import WrongCall
from wordtrace.solver.games.game import Game
from wordtrace.solver.goals.goal import Puzzle
from wordtrace.solver.language.lexicon import Lexicon
from wordtrace.solver.typed import parse_board
from wordtrace.solver.warning import BoardWarning

if TYPE_CHECKING:
    from wordtrace.scene import Scene
    from wordtrace.vision.picture import Picture


def solve_picture(picture: Picture, options: Options, name: str | None = None) -> Solution:
    """Read and solve a decoded picture. `name` is what the solution calls its source."""
    from wordtrace.scene import read_scene  # a typed board needs neither NumPy nor OpenCV

    return solve_scene(read_scene(picture, options.ocr, options.likely_language()), options, name)


def solve_scene(scene: Scene, options: Options, name: str | None = None) -> Solution:
    """Solve a picture that is already read, such as `solution.scene` with other options."""
    scene = scene.for_language(options.likely_language(), options.ocr)
    game = options.chosen_game(scene.game)
    correction = correct(scene.reading.board, options.fixes, game.rules.q_is_qu)
    reading = scene.corrected(correction)
    solution = _solve(reading.board, game, options, options.count or scene.count)
    return replace(
        solution,
        source=name,
        scene=scene,
        reading=reading,
        corrected=tuple(correction.stated),
        doubtful=reading.unsure,
        warnings=reading.warnings + solution.warnings,
        notes=(() if options.game else scene.notes) + solution.notes,
    )


def solve_typed(typed: str | Sequence[Sequence[str]] | Board, options: Options) -> Solution:
    """Solve a board given as text, as rows of tiles, or already parsed."""
    if any(BEFORE_THE_FIRST in fix.cell for fix in options.fixes):
        raise WrongCall("a fix counts a typed board's rows and columns from 1, as in 2,3=E")
    game = options.chosen_game()
    options.check_all_apply(game)
    board = typed if isinstance(typed, Board) else parse_board(typed, game.rules.q_is_qu)
    correction = correct(board, options.fixes, game.rules.q_is_qu)
    solution = _solve(correction.board, game, options, options.count)
    return replace(solution, corrected=tuple(correction.stated))


def _solve(board: Board, game: Game, options: Options, count: int | None) -> Solution:
    language = options.likely_language()
    rules = options.rules(game, language).on(board)
    lexicon = options.vocabulary.lexicon(language, game.word_list)
    unused = options.unused_by(game)
    puzzle = Puzzle(board, lexicon, rules, count, 0 if "swaps" in unused else options.swaps)
    answer = game.goal.answer(puzzle)
    return Solution(
        puzzle=puzzle,
        played_as=game,
        answer=answer,
        options=options,
        warnings=_word_list_warnings(board, lexicon),
        notes=answer.notes
        + tuple(f"The {name} setting means nothing in this game." for name in unused),
    )


def _word_list_warnings(board: Board, lexicon: Lexicon) -> tuple[BoardWarning, ...]:
    letters = ", ".join(lexicon.foreign_letters(tile for _, tile in board.tiles()))
    message = f"This board needs another word list (--words FILE): no word has {letters}."
    return (BoardWarning("word-list", message),) if letters else ()
