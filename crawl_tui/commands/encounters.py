"""Verbs for checks and the encounter card."""

from typing import get_args

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.verb import Verb
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.encounters import cards, checks
from crawl_tui.notation.stat_lines import read_strictly


def _checks(words: Words) -> Command:
    setting = words.keyword("setting", ("on", "off", "dice"))
    if setting != "dice":
        return checks.SetChecks(setting == "on")
    number = 0 if words.flag("auto") else words.number("a number of dice", most=20)
    return checks.SetCheckDice(number)


def _reroll(words: Words) -> Command:
    parts: dict[str, cards.CardPart] = {p: p for p in get_args(cards.CardPart)}
    words.offer(parts)
    return cards.Reroll(words.one_of("part of a card", parts) if words.left else "all")


def _card(words: Words) -> Command:
    command = cards.EditCard()
    keys = ("number", "distance", "reaction", "surprised")
    for key, value, _ in words.assignments(keys):
        part = Words(f"{key} {value}", words.state, words.content)
        part.usage = words.usage
        match part.keyword("part of a card", keys):
            case "number":
                command.number = part.number("a number", most=1_000_000)
            case "distance":
                command.distance = part.number("a distance", least=0)
            case "reaction":
                command.reaction = part.text()
            case _:
                sides: dict[str, cards.Surprised] = {
                    side: side for side in get_args(cards.Surprised)
                }
                command.surprised = part.one_of("side", sides)
    if command == cards.EditCard():
        raise words.missing("something to change")
    return command


ENCOUNTERS = [
    Verb("checks on|off|dice N|dice auto", "Switch checks, or set their dice", _checks),
    Verb(
        "noise on|off",
        "Say whether the party is noisy",
        lambda words: checks.SetNoise(words.on_or_off()),
    ),
    Verb("check", "Roll a check now", lambda _: checks.Check()),
    Verb(
        "encounter [2d4 goblins]",
        "Roll an encounter now",
        lambda words: cards.Meet(read_strictly(words.text())),
    ),
    Verb("omen", "Give an omen now", lambda _: cards.Omen()),
    Verb("accept", "Accept the encounter and announce it", lambda _: cards.Accept()),
    Verb("reroll [number|surprise|distance|reaction]", "Reroll the card, or a part", _reroll),
    Verb("card KEY=VALUE…", "Set its number, distance, reaction or surprised", _card),
    Verb("wave", "Wave the encounter off", lambda _: cards.WaveOff()),
]
