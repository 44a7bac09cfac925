"""Games as data: their scoring, letter values, appearance and goal."""
