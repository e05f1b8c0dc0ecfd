"""The one door to a saved game."""
