"""Verbs that change the game's course or its content."""

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.verb import Verb
from crawl_tui.engine import encounters, history
from crawl_tui.engine.play import Command


def _rewind(words: Words) -> Command:
    return history.Rewind(words.number("an entry's number", least=0, most=10**9))


def _wandering(words: Words) -> Command:
    tables = {"usual": ""} | {name: name for name in words.content.tables}
    return encounters.UseTable(words.one_of("table", tables))


SAVES = [
    Verb("rewind ENTRY", "Go back to just after an entry of the save", _rewind),
    Verb(
        "import FILE",
        "Add a dungeon, tables or a party",
        lambda words: history.Import(words.text("a file")),
        free=True,
    ),
    Verb("wandering TABLE|usual", "Roll encounters on that table", _wandering),
]
