"""From pixels or a typed board to a `Solution`. Every interface goes through here.

Nothing here opens a file or starts a process, so it runs unchanged in a browser. The functions
may be called from several threads.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from wordtrace.corrections import BEFORE_THE_FIRST, correct
from wordtrace.options import Options
from wordtrace.recognition.language import tell_language
from wordtrace.solution import Solution
from wordtrace.solver.board import Board
from wordtrace.solver.errors import WrongCall
from wordtrace.solver.games.game import Game
from wordtrace.solver.goals.goal import Answer, Puzzle
from wordtrace.solver.language.language import Language
from wordtrace.solver.language.lexicon import Lexicon
from wordtrace.solver.search.layout import Layout
from wordtrace.solver.search.prefix import find_paths
from wordtrace.solver.typed import Typed, parse_board
from wordtrace.solver.warning import BoardWarning

if TYPE_CHECKING:
    from wordtrace.scene import Scene
    from wordtrace.solver.goals.review import Review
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


def solve_typed(typed: Typed | Board, options: Options) -> Solution:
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
    language, doubt = _language(board, game, options)
    rules = options.rules(game, language).on(board)
    whole = options.vocabulary.lexicon(language, game.word_list)
    rejected = _rejected(options, game, language)
    unused = options.unused_by(game)
    swaps = 0 if "swaps" in unused else options.swaps
    puzzle = Puzzle(board, whole.narrowed(rejected) if rejected else whole, rules, count, swaps)
    answer = game.goal.answer(puzzle)
    return Solution(
        puzzle=puzzle,
        played_as=game,
        answer=answer,
        options=options,
        warnings=(doubt,) if doubt else _word_list_warnings(board, whole),
        notes=(
            *answer.notes,
            *options.vocabulary.notes(),
            *(f"The {name} setting means nothing in this game." for name in unused),
        ),
        removed=_count_on_board(rejected, replace(puzzle, lexicon=whole)),
        review=_review(options, game, puzzle, answer),
    )


def _language(board: Board, game: Game, options: Options) -> tuple[Language, BoardWarning | None]:
    """The board's language, and the doubt about it unless the user's options settle it."""
    told, doubt = tell_language(board, game, options.likely_language())
    return options.settled_language(
        told
    ), None if options.lang or options.vocabulary.words else doubt


def _rejected(options: Options, game: Game, language: Language) -> set[str]:
    """The folded words that this game has refused. A user's own list is taken as it is."""
    if options.rejected is None or options.vocabulary.words:
        return set()
    return set(map(language.fold, options.rejected(game.name, language.code)))


def _count_on_board(words: set[str], puzzle: Puzzle) -> int:
    lexicon, rules = puzzle.lexicon, puzzle.rules
    if not words:
        return 0
    found = find_paths(Layout(puzzle.board, rules.neighbours, rules.language), words)
    return sum(len(w) >= rules.min_length and lexicon.familiarity(w) is not None for w in found)


def _review(options: Options, game: Game, puzzle: Puzzle, answer: Answer) -> Review | None:
    if options.played is None:
        return None
    from wordtrace.solver.goals.review import review

    if puzzle.swaps:  # that answer holds only the best few words
        puzzle = replace(puzzle, swaps=0)
        answer = game.goal.answer(puzzle)
    return review(options.played, puzzle, answer, options.top)


def _word_list_warnings(board: Board, lexicon: Lexicon) -> tuple[BoardWarning, ...]:
    letters = ", ".join(lexicon.foreign_letters(tile for _, tile in board.tiles()))
    message = f"This board needs another word list (--words FILE): no word has {letters}."
    return (BoardWarning("word-list", message),) if letters else ()
