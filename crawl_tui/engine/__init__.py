"""The state of a game, and one module for each procedure that changes it. No I/O."""
