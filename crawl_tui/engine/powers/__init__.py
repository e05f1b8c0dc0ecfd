"""Casting spells and using things."""
