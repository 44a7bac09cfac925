"""Telling the game and the language from what was read."""
