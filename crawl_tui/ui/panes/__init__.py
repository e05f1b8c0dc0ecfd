"""A widget for each pane of the table."""
