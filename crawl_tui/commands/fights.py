"""Verbs for fights."""

import re

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.hazards import edge_in
from crawl_tui.commands.targets import foe_names, foe_numbers, standing, targets
from crawl_tui.commands.verb import Verb
from crawl_tui.engine.combat import fights, morale
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.effects import harming
from crawl_tui.engine.encounters import bands
from crawl_tui.engine.party import hirelings
from crawl_tui.engine.rounds import Bind, Round
from crawl_tui.notation.names import spoken
from crawl_tui.notation.stat_lines import counted, read_strictly
from crawl_tui.words import fold

_NEXT_KIND = re.compile(r"[,;] | (?:and|plus|led by|[&+]) ")


def _fight(words: Words) -> Command:
    if not words.secretive:
        _offer_creatures(words)
    return fights.StartFight(read_strictly(words.text()))


def _offer_creatures(words: Words) -> None:
    """For the last kind on the line, in the plural after a number."""
    number, begun = counted(_NEXT_KIND.split(words.left)[-1])
    begun = re.sub("(?i)^(?:an?|the) ", "", begun)
    if not begun or not words.line.endswith(begun):
        return
    stem, typed = words.line.removesuffix(begun), fold(begun)
    fitting = {
        name for form, name in words.content.creature_names.items() if form.startswith(typed)
    }
    for name in sorted(fitting):
        several = bands.plural_of(name, words.content.creatures[name])
        forms = (spoken(name) if number in ("", "1") else several, name)
        offer = next((form for form in forms if fold(form).startswith(typed)), "")
        words.offers += [stem + offer] if offer else []


def _foe(words: Words) -> int | None:
    return words.number("a foe's number") if words.has_number() else None


def _attack(words: Words) -> Command:
    feet = re.search(r" (?:at )?([0-9]{1,5}) ?(?:ft|feet|')(?= |$)", words.line)
    words.line = words.line.replace(feet[0], "") if feet else words.line
    command = fights.Attack(words.character(), _foe(words), feet=int(feet[1]) if feet else None)
    said, _ = words.mixed(("ranged", "adv", "dis"))
    command.ranged = "ranged" in said or bool(feet)
    command.edge = edge_in(said)
    return command


def _foe_attack(words: Words) -> Command:
    number = _foe(words)
    who = words.character() if words.left or number else ""
    return fights.FoeAttack(who, number, words.flag("ranged"))


def _hit(words: Words) -> Command:
    return harming.Hurt(targets(words, foes_first=True, an_amount=True), words.dice())


def _rout(words: Words) -> Command:
    if numbers := foe_numbers(words, more_follows=False):
        return morale.Rout(numbers)
    if foes := words.maybe(foe_names(words), whole=True):
        return morale.Rout([foe.number for foe in standing(foes)])
    return hirelings.RunAway(words.character()) if words.left else morale.Rout()


FIGHTS = [
    Verb("fight [4 goblins: AC 6, HD 1-1]", "Fight the encounter, or those named", _fight),
    Verb("round", "The next round", lambda _: Round()),
    Verb("hit FOES DICE", "Tally damage: to 2, to 1,3, to orcs or to all", _hit),
    Verb("attack WHO [FOE] [ranged] [60 ft] [adv|dis]", "Roll an attack", _attack),
    Verb("foe [FOE] [WHO] [ranged]", "Roll a foe's attack, or all of them", _foe_attack),
    Verb(
        "target FOE",
        "Choose whom the party goes for",
        lambda words: fights.Target(words.number("a foe's number")),
    ),
    Verb("morale", "Roll the foes' morale", lambda _: morale.Morale()),
    Verb("rout [FOES|WHO]", "The foes run, or some do, or one of the party", _rout),
    Verb(
        "loyalty [WHO…]",
        "Test the hirelings; one who fails runs",
        lambda words: hirelings.RollLoyalty(words.characters()),
    ),
    Verb(
        "bind WHO",
        "Stop a dying character's bleeding",
        lambda words: Bind(words.character()),
    ),
    Verb("end", "End the fight, which costs a turn", lambda _: fights.EndFight()),
]
