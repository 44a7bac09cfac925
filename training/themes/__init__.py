"""Builds what Strands knows about words, and fits its prices."""
