"""Squaredle's goal: every word, longest first, with the everyday ones to be played first."""

from wordtrace.solver.goals.best_words import ranked_words
from wordtrace.solver.goals.goal import Answer, Goal, Move, Puzzle
from wordtrace.solver.language.lexicon import EVERYDAY


def _answer(puzzle: Puzzle) -> Answer:
    words = ranked_words(puzzle)  # a point a letter, so by length and then by familiarity
    # The game requires its everyday words, and takes the others only as a bonus.
    required_first = sorted(words, key=lambda word: word.familiarity < EVERYDAY)
    return Answer(words, tuple(Move(word, (word,)) for word in required_first))


EVERY_WORD = Goal(_answer, scored=False)
