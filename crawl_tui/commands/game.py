"""Verbs that change the game's course or its content."""

import re

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.verb import Verb
from crawl_tui.engine.core import history
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.encounters import cards


def _rewind(words: Words) -> Command:
    return history.Rewind(words.number("an entry's number", least=0, most=10**9))


def _wandering(words: Words) -> Command:
    tables = {"usual": ""} | {name: name for name in words.content.tables}
    return cards.UseTable(words.one_of("table", tables))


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


def _rule(words: Words) -> Command:
    found = re.fullmatch(r"([\w.-]+)\s*[= ]\s*(\S.*)", words.text())
    if not found:
        raise words.missing("a key and a value, such as checks.every=3")
    return history.SetRule(found[1], found[2])


RULES = [
    Verb("rule KEY=VALUE", "Change a rule in this game", _rule, free=True),
    Verb(
        "reload [FILE]",
        "Read the edited rules and campaign",
        lambda words: history.Reload(words.text()),
        free=True,
    ),
]
