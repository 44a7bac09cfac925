"""The goal itself, which loads NumPy and its data only when it is asked for an answer."""

from wordtrace.solver.goals.goal import Answer, Goal, Puzzle


def _answer(puzzle: Puzzle) -> Answer:
    from wordtrace.solver.goals.strands.answer import likeliest_answer

    return likeliest_answer(puzzle)


STRANDS = Goal(_answer, scored=False, covers=True, takes=frozenset({"count"}))
