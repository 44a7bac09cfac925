"""SpellCast's goal: the best words when a few tiles may be swapped for any letter."""
