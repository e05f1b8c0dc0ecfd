"""Room keys: a module's numbered rooms, as its author wrote them."""
