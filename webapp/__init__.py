"""Builds the static app: the page and our own Python, for a phone's browser. Not installed."""


class BuildError(Exception):
    """Why the app cannot be built, as one line for the user."""
