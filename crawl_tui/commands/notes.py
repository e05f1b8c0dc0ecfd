"""Verbs for notes and loose rolls."""

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.verb import Verb
from crawl_tui.engine import notes
from crawl_tui.engine.core.play import Command


def _roll(words: Words) -> Command:
    secret = words.flag("secret")
    return notes.RollDice(words.dice(), secret)


NOTES = [
    Verb(
        "note TEXT",
        "Write in the log",
        lambda words: notes.Note(words.text("some words")),
        free=True,
    ),
    Verb(
        "secret TEXT",
        "Write a note for the referee alone",
        lambda words: notes.Note(words.text("some words"), secret=True),
        free=True,
    ),
    Verb("roll [secret] DICE", "Roll dice", _roll),
    Verb(
        "table NAME",
        "Roll on a table",
        lambda words: notes.RollTable(words.keyword("table", words.content.tables)),
    ),
]
