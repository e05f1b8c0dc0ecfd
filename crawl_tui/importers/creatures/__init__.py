"""Creatures in other people's files: stat lines in prose, and bestiaries."""
