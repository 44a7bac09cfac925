"""What a game asks for, from the words that the search finds."""
