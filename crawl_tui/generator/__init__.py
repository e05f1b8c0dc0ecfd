"""A seed turned into a site."""
