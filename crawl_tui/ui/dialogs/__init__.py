"""Dialogs, each imported when it first opens."""
