"""The append-only save file. It knows no game rule."""
