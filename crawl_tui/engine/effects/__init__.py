"""The closed list of effects, and the harm that comes from no foe."""
