"""A typed line turned into an engine command."""
