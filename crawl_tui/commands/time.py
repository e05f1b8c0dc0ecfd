"""Verbs for the clock, encounters, rests and getting out."""

import re
from typing import get_args

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.foes import foes
from crawl_tui.commands.verb import Verb
from crawl_tui.engine import arrival, checks, encounters, escape, expedition, history, rest, turns
from crawl_tui.engine.play import Command, Refusal
from crawl_tui.engine.state import Ration


def _time(words: Words) -> Command:
    day = words.number("the day", most=1_000_000) if words.flag("day") else None
    clock = re.fullmatch(r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])", words.text())
    if not clock:
        raise words.missing("a time from 00:00 to 23:59")
    return turns.SetTime(int(clock[1]) * 60 + int(clock[2]), day)


def _skip(words: Words) -> Command:
    days = words.number("a number of days", usual=1)
    words.flag("days", "day")
    return turns.SkipDays(days)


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


def _rest(words: Words) -> Command:
    kind = words.keyword("rest", words.rules.rests)
    own = []
    if found := re.search(r'\sadverse=("[^"]+"|\S+)', words.line):
        own = [name.strip() for name in found[1].strip('"').split(",") if name.strip()]
        words.line = words.line.replace(found[0], "")
    flags = ("secure", "settlement", "meditate", "douse", "food", "water", "wound")
    said, who = words.mixed([*flags, *words.rules.resting.conditions])
    rations: list[Ration] = [ration for ration in ("food", "water") if ration in said]
    if rations and (len(rations) > 1 or words.rules.rests[kind].rations != "either"):
        raise Refusal("Food or water is chosen only for a rest that takes one or the other.")
    return rest.TakeRest(
        kind,
        who,
        conditions=[word for word in said if word not in flags] + own,
        secure="secure" in said,
        settlement="settlement" in said,
        meditate="meditate" in said,
        ration=rations[0] if rations else None,
        mend="wound" in said,
        douse="douse" in said,
    )


def _enter(words: Words) -> Command:
    sites = {key: site for key, site in words.content.atlas.sites.items() if site.rooms}
    names = {key: key for key in sites} | {
        site.name: key for key, site in sites.items() if site.name
    }
    words.offer(names)
    return arrival.Enter(words.one_of("site", names) if words.left else "")


CLOCK = [
    Verb("turn [N]", "Pass turns", lambda w: turns.Turn(w.number("a number of turns", usual=1))),
    Verb("resume", "Go on with what was interrupted", lambda _: turns.Resume()),
    Verb("abandon", "Give up what was interrupted", lambda _: turns.Abandon()),
    Verb("time [day N] HH:MM", "Set the clock; no time passes", _time),
    Verb("skip [DAYS]", "Let days go by", _skip),
    Verb("undo", "Take back the last command", lambda _: history.Undo()),
    Verb("redo", "Take back an undo", lambda _: history.Redo()),
]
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
RESTS = [
    Verb("rest KIND [OPTION…] [WHO…]", "Rest: all who can, unless named", _rest),
    Verb("escape [WHO…]", "Roll to get out", lambda w: escape.Escape(w.characters())),
    Verb("leave [WHO…]", "Walk out, with no roll", lambda w: expedition.Leave(w.characters())),
    Verb("enter [SITE]", "Go back in", _enter),
    Verb("rescue WHO", "Free someone trapped", lambda w: expedition.Rescue(w.character())),
]
