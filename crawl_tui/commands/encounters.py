"""Verbs for checks and the encounter card."""

from typing import get_args

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.foes import foes
from crawl_tui.commands.verb import Verb
from crawl_tui.engine import checks, encounters
from crawl_tui.engine.play import Command


def _checks(words: Words) -> Command:
    setting = words.keyword("setting", ("on", "off", "dice"))
    if setting != "dice":
        return checks.SetChecks(setting == "on")
    number = 0 if words.flag("auto") else words.number("a number of dice", most=20)
    return checks.SetCheckDice(number)


def _reroll(words: Words) -> Command:
    parts: dict[str, encounters.CardPart] = {p: p for p in get_args(encounters.CardPart)}
    words.offer(parts)
    return encounters.Reroll(words.one_of("part of a card", parts) if words.left else "all")


def _card(words: Words) -> Command:
    command = encounters.EditCard()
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
                sides: dict[str, encounters.Surprised] = {
                    side: side for side in get_args(encounters.Surprised)
                }
                command.surprised = part.one_of("side", sides)
    if command == encounters.EditCard():
        raise words.missing("something to change")
    return command


ENCOUNTERS = [
    Verb("checks on|off|dice N|dice auto", "Switch checks, or set their dice", _checks),
    Verb(
        "noise on|off", "Say whether the party is noisy", lambda w: checks.SetNoise(w.on_or_off())
    ),
    Verb("check", "Roll a check now", lambda _: checks.Check()),
    Verb("encounter [2d4 goblins]", "Roll an encounter now", lambda w: encounters.Meet(*foes(w))),
    Verb("omen", "Give an omen now", lambda _: encounters.Omen()),
    Verb("accept", "Accept the encounter and announce it", lambda _: encounters.Accept()),
    Verb("reroll [number|surprise|distance|reaction]", "Reroll the card, or a part", _reroll),
    Verb("card KEY=VALUE…", "Set its number, distance, reaction or surprised", _card),
    Verb("wave", "Wave the encounter off", lambda _: encounters.WaveOff()),
]
