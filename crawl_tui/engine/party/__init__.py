"""Characters: their sheets, health, conditions, saves, gear and treasure."""
