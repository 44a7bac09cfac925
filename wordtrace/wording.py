"""Phrases that the terminal, the picture and the page share."""

from wordtrace.result import Result


def game_line(result: Result) -> str:
    """The game's title, or what the points mean where no game is known."""
    game = result.played_as
    if not game.rules.adapts:
        return game.title
    return f"{game.title} points ({'tile score' if result.grid.values else 'by length'})"


def total_line(result: Result) -> str:
    if not result.words:
        return "No words on this board"
    return f"{counted(len(result.words), 'word')}, {counted(result.total, 'point')} in all"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
