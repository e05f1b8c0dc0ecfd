"""Whatever the party spends turns on: moving, searching, doors, resting, getting out."""
