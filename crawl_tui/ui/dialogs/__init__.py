"""Dialogs. Each is given data, and answers with a command."""
