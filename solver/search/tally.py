"""A board's result in brief, which is all that scoring many boards needs."""

from wordtrace.solver.board import Board
from wordtrace.solver.games.rules import Rules
from wordtrace.solver.language.lexicon import Lexicon
from wordtrace.solver.search.scoring import scored_paths

Tally = tuple[int, str, int]
"""(total score, the longest word or "", number of words). Of equally long words, the first."""


def tally(board: Board, lexicon: Lexicon, rules: Rules) -> Tally:
    """By the prefix engine."""
    scored = scored_paths(board, lexicon, rules)
    longest = min((word for word, _, _ in scored), key=lambda word: (-len(word), word), default="")
    return sum(points for _, points, _ in scored), longest, len(scored)
