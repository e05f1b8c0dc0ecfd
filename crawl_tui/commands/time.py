"""Verbs for the clock."""

import re

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.verb import Verb
from crawl_tui.engine.combat import morale
from crawl_tui.engine.core import history
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.explore import waiting
from crawl_tui.notation.durations import Duration
from crawl_tui.words import fold


def _time(words: Words) -> Command:
    day = words.number("the day", most=1_000_000) if words.flag("day") else None
    clock = re.fullmatch(r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])", words.text())
    if not clock:
        raise words.missing("a time from 00:00 to 23:59")
    return waiting.SetTime(int(clock[1]) * 60 + int(clock[2]), day)


def whole_days(words: Words) -> int | Duration:
    if not words.left:
        return 1
    said = words.left
    lasts = words.duration()
    if lasts.unit == "turns" and "t" not in fold(said):
        lasts = Duration(lasts.amount, "days")
    if lasts.unit not in ("days", "weeks", "months", "years"):
        raise Refusal(f"Only whole days are skipped; for less, use: turn {lasts}.")
    return lasts


def _turn(words: Words) -> Command:
    if words.flag("undead"):
        return morale.TurnUndead(words.character() if words.left else "")
    return waiting.Turn(words.length() if words.left else 1)


CLOCK = [
    Verb(
        "turn [TIME]",
        'Pass turns; "turn undead [WHO]" is the cleric\'s',
        _turn,
    ),
    Verb("resume", "Go on with what was interrupted", lambda _: waiting.Resume()),
    Verb("abandon", "Give up what was interrupted", lambda _: waiting.Abandon()),
    Verb("time [day N] HH:MM", "Set the clock; no time passes", _time),
    Verb("skip [DAYS]", "Let days go by", lambda words: waiting.SkipDays(whole_days(words))),
    Verb("undo", "Take back the last command", lambda _: history.Undo()),
    Verb("redo", "Take back an undo", lambda _: history.Redo()),
]
