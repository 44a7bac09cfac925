"""What a board's tiles, badges and values are."""
