"""The map: where rooms lie, what of them may be seen, and how that is drawn in characters."""
