"""Format 1 turned into format 2, as plain data. A key that is not known is left for the types."""
