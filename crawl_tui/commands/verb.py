from collections.abc import Callable
from typing import NamedTuple

from crawl_tui.commands.cursor import Words
from crawl_tui.engine.core.play import Command


class Verb(NamedTuple):
    """A `free` verb's text runs to the end of the line, so it can't end in dice or `anyway`."""

    usage: str
    help: str
    read: Callable[[Words], Command]
    free: bool = False

    @property
    def name(self) -> str:
        return self.usage.partition(" ")[0]
