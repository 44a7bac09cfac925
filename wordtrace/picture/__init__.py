"""The picture: a legend, the best paths on the board as it was seen, and a card a word."""
