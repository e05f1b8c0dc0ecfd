"""Mapped dungeons."""
