"""Names the game that a reading shows."""

from solver.games import GAMES
from vision.reading import Reading

VALUE_TABLES = tuple(rules.usual_value for rules in GAMES.values() if rules.letter_values)


def recognise(reading: Reading) -> str:
    """The game's name, or `generic` when in doubt."""
    return "boggle" if reading.look.dice else "generic"
