"""What modules print and referees type: money, items, durations and stat lines."""
