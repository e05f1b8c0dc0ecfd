"""Verbs for checks, saves, falls and air."""

import re

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.targets import foe_names, foe_numbers, standing
from crawl_tui.commands.verb import Verb
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.effects import hazards, trials
from crawl_tui.engine.party import saves
from crawl_tui.words import fold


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
    command = trials.Try([], "", save)
    if save:
        command.who = _foes_saving(words)
    words.line = re.sub(r"(?<= )[−–](?=[0-9])| vs\.?(?= )| versus(?= )", _plain_sign, words.line)
    for number in re.findall(r"(?<= )[-+]?[0-9]{1,4}(?= |$)", words.line):
        if number not in words.names():
            words.line = re.sub(rf" {re.escape(number)}(?= |$)", "", words.line, count=1)
            command.modifier += int(number) if number[0] in "+-" else 0
            command.target = command.target if number[0] in "+-" else int(number)
    abilities = words.rules.abilities.names
    kinds = words.rules.save.spellings() if save else {}
    # A character's name, or the beginning of one, comes before a kind of save.
    names = [fold(name) for name in words.names()]
    typed = fold(words.line).split()
    kinds = {word: kind for word, kind in kinds.items() if word not in names}
    offered = [k for k in kinds if k in typed or not any(n[:1] == k[:1] for n in names)]
    said, characters = words.mixed((*abilities, *offered, "adv", "dis", "ranged", "all"))
    command.who += characters
    command.ability = next((word for word in said if word in abilities), "")
    command.kind = next((kinds[word] for word in said if word in kinds), "")
    command.edge = edge_in(said)
    command.ranged = "ranged" in said
    return command


def _plain_sign(found: re.Match[str]) -> str:
    return "" if "v" in found[0] else "-"


def _foes_saving(words: Words) -> list[str]:
    """One bare number is a target, as it always was; a foe's is "orc 2", "#2" or among several."""
    start = words.at
    foes = []
    if not words.maybe(words.names(), whole=True):
        foes = words.maybe(foe_names(words), whole=True) or []
    if not foes:
        words.at = start
    numbers = []
    if foes or re.match(r"#[0-9]|[0-9]+[,-][0-9]", words.left):
        numbers = foe_numbers(words, more_follows=False)
    words.line = words.line[:start] + " " + words.line[words.at :]
    words.at = start
    return [f"f{number}" for number in numbers] or [foe.id for foe in standing(foes)]


HAZARDS = [
    Verb(
        "test [WHO…] ABILITY [TARGET] [+N] [adv|dis]",
        "Roll an ability check",
        lambda words: _try(words, False),
    ),
    Verb(
        "save [FOES] [WHO…] [KIND|ABILITY] [+N] [adv|dis] [ranged]",
        "Roll a save",
        lambda words: _try(words, True),
    ),
    Verb("fall WHO FEET [wall] [soft]", "Take a fall", _fall),
    Verb("air [20x20x10|CUBES] [calm] [with N SIZE]", "Seal the party in", _air),
    Verb("breath [WHO…] [sudden] [still]", "Hold breath, counted in rounds", _breath),
    Verb("breathe [WHO…]", "There is air again", lambda words: hazards.Breathe(words.characters())),
]
