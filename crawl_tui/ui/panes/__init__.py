"""The parts of a screen, each drawn from a scene."""
