"""A game's story in formats that can be posted."""
