"""Strands' goal: the likeliest answers that use every tile once, one of them the spangram."""
