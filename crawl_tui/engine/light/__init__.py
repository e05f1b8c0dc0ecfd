"""Lights: how they burn, who holds them, and what can be seen by them."""
