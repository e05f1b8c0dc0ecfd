"""Commands about the save rather than the dungeon. `games` carries them out."""

from crawl_tui.engine.play import Command


class Undo(Command):
    pass


class Redo(Command):
    pass
