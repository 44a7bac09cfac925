"""Phrases that the terminal, the picture and the page share."""

from wordtrace.result import Result


def game_line(result: Result) -> str:
    """The game's title, or what the points mean where no game is known, and the language."""
    game = result.played_as
    points = f" points ({'tile score' if result.grid.values else 'by length'})"
    return f"{game.title}{points * game.rules.adapts}, {result.puzzle.rules.language.name}"


def total_line(result: Result, thousands: str = ",") -> str:
    """How many words there are, and what they are worth together."""
    goal, words = result.played_as.goal, counted(len(result.words), "word", thousands)
    if not result.words:
        return "No words on this board"
    if not goal.scored or result.puzzle.swaps:
        return words
    return f"{words}, {counted(result.total, 'point', thousands)} in all"


def removed_line(result: Result) -> str:
    return f"{counted(result.removed, 'rejected word')} removed"


def counted(count: int, noun: str, thousands: str = ",") -> str:
    """A number of things. `thousands` divides its digits."""
    return f"{count:{thousands}} {noun}{'' if count == 1 else 's'}"
