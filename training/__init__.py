"""Tools that make the models, the word list and the fixtures. Not installed."""
