"""A dungeon-crawl tracker. Its modules are internal: docs/commands.md says what is public."""

__version__ = "0.1.0"
