"""Finding the words on a board, and their paths."""
