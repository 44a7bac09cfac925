"""Pictures on which to test the naming of games. Nothing is trained on them."""
