"""Verbs for checks, saves, falls and air."""

import re

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.verb import Verb
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.effects import hazards
from crawl_tui.engine.party import saves


def _fall(words: Words) -> Command:
    who = words.character()
    words.line = re.sub(r"(?<=[0-9]) ?(ft|feet|')(?= |$)", "", words.line)
    feet = words.number("a height in feet", least=0, most=1_000_000)
    said, others = words.mixed(("wall", "slope", "soft"))
    if others:
        raise Refusal("One character falls at a time.")
    return hazards.Fall(who, feet, wall="wall" in said or "slope" in said, soft="soft" in said)


def _air(words: Words) -> Command:
    command = hazards.Seal()
    if size := re.fullmatch(r"([0-9]{1,4})[x×]([0-9]{1,4})[x×]([0-9]{1,4})", words.peek()):
        command.feet = int(size[1]) * int(size[2]) * int(size[3])
        words.skip()
    elif words.has_number():
        command.feet = words.number("a number of 10 ft cubes", most=1_000_000) * 1000
    while words.left:
        if words.keyword("option", ("calm", "with")) == "calm":
            command.calm = True
        else:
            number = words.number("a number of creatures", least=0)
            each = words.maybe(hazards.BREATHES) or hazards.BREATHES["medium"]
            command.others = (command.others or 0) + number * each
    return command


def _breath(words: Words) -> Command:
    said, who = words.mixed(("sudden", "still"))
    return hazards.HoldBreath(who, "sudden" in said, "still" in said)


def edge_in(said: list[str]) -> saves.Edge:
    """ADV and DIS cancel."""
    if ("adv" in said) == ("dis" in said):
        return ""
    return "adv" if "adv" in said else "dis"


def _try(words: Words, save: bool) -> Command:
    command = saves.Try([], "", save)
    for number in re.findall(r"(?<= )[-+]?[0-9]{1,4}(?= |$)", words.line):
        if number not in words.names():
            words.line = re.sub(rf" {re.escape(number)}(?= |$)", "", words.line, count=1)
            command.modifier += int(number) if number[0] in "+-" else 0
            command.target = command.target if number[0] in "+-" else int(number)
    abilities = words.rules.abilities.names
    said, command.who = words.mixed((*abilities, "adv", "dis", "ranged", "all"))
    command.ability = next((word for word in said if word in abilities), "")
    command.edge = edge_in(said)
    command.ranged = "ranged" in said
    return command


HAZARDS = [
    Verb(
        "test [WHO…] ABILITY [TARGET] [+N] [adv|dis]",
        "Roll an ability check",
        lambda words: _try(words, False),
    ),
    Verb(
        "save [WHO…] [ABILITY] [+N] [adv|dis] [ranged]",
        "Roll a save",
        lambda words: _try(words, True),
    ),
    Verb("fall WHO FEET [wall] [soft]", "Take a fall", _fall),
    Verb("air [20x20x10|CUBES] [calm] [with N SIZE]", "Seal the party in", _air),
    Verb("breath [WHO…] [sudden] [still]", "Hold breath, counted in rounds", _breath),
    Verb("breathe [WHO…]", "There is air again", lambda words: hazards.Breathe(words.characters())),
]
