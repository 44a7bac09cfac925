"""Board, lexicon and rules in; scored words out. Knows nothing of images."""
