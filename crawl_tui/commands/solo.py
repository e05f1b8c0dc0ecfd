"""Verbs for playing alone. They work at a refereed table too."""

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.verb import Verb
from crawl_tui.engine import notes
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.party import rollup
from crawl_tui.engine.solo import acting, oracle
from crawl_tui.notation.likelihood import leading_percent


def _ask(words: Words) -> Command:
    odds = words.rules.solo.odds
    chosen = words.maybe({name: name for name in odds}, whole=True)
    question = words.text()
    if not chosen and (said := leading_percent(question)):
        chosen, question = min(odds, key=lambda name: abs(odds[name] - said[0])), said[1]
    return oracle.Consult(question, chosen or even_odds(odds))


def even_odds(odds: dict[str, int]) -> str:
    return min(odds, key=lambda name: abs(odds[name] - 50))


def _journal(words: Words) -> Command:
    return notes.WriteJournal(words.text("some words").replace("\\n", "\n"))


SOLO = [
    Verb(
        "act WORDS",
        "Try something, in your own words",
        lambda words: acting.Act(words.text("some words")),
        free=True,
    ),
    Verb("hint", "After three misses: a hint, then the answer", lambda _: acting.Hint()),
    Verb("talk", "Try talking to the encounter", lambda _: acting.Talk()),
    Verb("ask [ODDS] QUESTION", "Ask the oracle", _ask, free=True),
    Verb("journal TEXT", "Write in the journal; \\n starts a new line", _journal, free=True),
    Verb("rollup [NAME]", "Roll up a character", lambda words: rollup.RollUp(words.text())),
]
