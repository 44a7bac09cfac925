"""Languages as data: their letters, folding, word lists and how familiar each word is."""
