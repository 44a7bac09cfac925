"""How well pictures are read: python -m bench.accuracy."""
