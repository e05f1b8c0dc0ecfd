"""Encounter checks, and the card that a hit deals."""
