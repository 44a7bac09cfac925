"""Pixels in; a `Reading` out: the board, where each tile is, and how sure."""
