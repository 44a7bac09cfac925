"""What the picture writes about a word or a move."""

from wordtrace.result import Result
from wordtrace.solver.goals.goal import Move, Word


def capitals(result: Result, word: str) -> str:
    return result.puzzle.rules.language.capitals(word)


def points(result: Result, word: Word) -> str:
    """A word's points, or what else there is to say of it in a game that gives none."""
    goal = result.played_as.goal
    if goal.scored:
        return f"{word.score:,} {'pt' if word.score == 1 else 'pts'}"
    if goal.covers:
        return " · ".join(["spangram"] * word.spangram + ["likely"] * (word.certain is False))
    return f"{len(word.word)} letters"


def side_points(result: Result, move: Move) -> str:
    """What the other words of a move add."""
    added = sum(word.score for word in move.members[1:])
    return f"+{added:,}" if added and result.played_as.goal.scored else ""


def side_words(result: Result, move: Move) -> list[str]:
    return [capitals(result, word.word) for word in move.members[1:]]


def swaps(result: Result, word: Word) -> list[str]:
    """Each swap as the tile's letter and its new one: `E→K`."""
    rows = result.grid.rows
    return [f"{rows[row][col]}→{capitals(result, new)}" for (row, col), new in word.swaps]
