"""Builds the word lists from packages: `python -m training.words`."""
