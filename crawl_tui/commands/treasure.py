"""Verbs for loot and its sharing."""

import re

from crawl_tui.commands import sheets
from crawl_tui.commands.cursor import Words
from crawl_tui.commands.verb import Verb
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.party import treasure
from crawl_tui.notation.items import Item
from crawl_tui.notation.money import Money

_MOST_COIN = 1_000_000_000


def _without_coin(words: Words) -> str:
    """The line with "1,260 gp" or "1,260gp" as a bare number."""
    coin = re.escape(words.rules.treasure.coin)
    return re.sub(rf"(?<=[0-9]) ?{coin}\b", "", words.line, count=1, flags=re.IGNORECASE)


def _loot(words: Words) -> Command:
    words.line = _without_coin(words)
    coin = words.number("a value", usual=0, least=0, most=_MOST_COIN)
    return treasure.AddLoot([Item(words.text()[:200], value=Money(coin))])


def _share(words: Words) -> Command:
    command = treasure.Share()
    words.line = _without_coin(words)
    if words.left[:1].isdecimal():
        command.coin = Money(words.number("a value", least=0, most=_MOST_COIN))
    words.line = words.line[: words.at] + words.line[words.at :].replace("=", " ")
    options = words.names() | {word: f" {word}" for word in ("dead", "trapped", "xp")}
    while words.left:
        chosen = words.one_of("option or character", options)
        if chosen == " xp":
            command.xp = words.number("an amount of XP", most=_MOST_COIN)
        elif chosen[0] == " ":
            setattr(command, chosen[1:], True)
        elif sheets.SHARE.fullmatch(words.peek()):
            command.shares[chosen] = float(words.skip())
        else:
            raise words.missing("a share such as 0.5 after a name")
    return command


TREASURE = [
    Verb("loot [VALUE] [NAME]", "Log treasure", _loot),
    Verb("share [VALUE] [WHO=0.5…] [dead] [trapped] [xp=N]", "Share out the loot", _share),
]
