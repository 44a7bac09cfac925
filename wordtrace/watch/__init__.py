"""Solving the images that arrive in a folder."""
