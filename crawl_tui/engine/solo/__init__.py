"""Playing with the app as referee."""
