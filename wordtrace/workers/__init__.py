"""Spreading work over the cores, with the results in order."""
