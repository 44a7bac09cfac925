"""Draws synthetic boards, trays and other screens, with the truth about each tile."""
