"""The usual goal: every word on its best path, best first, and a plan for playing them."""

from wordtrace.solver.goals.goal import Answer, Goal, Puzzle, Word
from wordtrace.solver.goals.plan import group_words
from wordtrace.solver.search.scoring import scored_paths


def ranked_words(puzzle: Puzzle) -> tuple[Word, ...]:
    """Every word on its best path: best first, ties alphabetical."""
    height, width = puzzle.board.shape
    cells = [(row, col) for row in range(height) for col in range(width)]
    scored = scored_paths(puzzle.board, puzzle.lexicon, puzzle.rules)
    scored.sort(key=lambda entry: (-entry[1], entry[0]))
    return tuple(
        Word(word, score, tuple(map(cells.__getitem__, path))) for word, score, path in scored
    )


def _answer(puzzle: Puzzle) -> Answer:
    words = ranked_words(puzzle)
    return Answer(words, tuple(group_words(words, puzzle.board, puzzle.rules)))


BEST_WORDS = Goal(_answer)
