"""The Textual app. No rule is decided here."""
