"""Verbs for fights."""

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.foes import foes
from crawl_tui.commands.hazards import edge_in
from crawl_tui.commands.verb import Verb
from crawl_tui.engine.combat import fights
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.party import health


def _foe(words: Words) -> int | None:
    return words.number("a foe's number") if words.has_number() else None


def _attack(words: Words) -> Command:
    command = fights.Attack(words.character(), _foe(words))
    said, _ = words.mixed(("ranged", "adv", "dis"))
    command.ranged = "ranged" in said
    command.edge = edge_in(said)
    return command


def _foe_attack(words: Words) -> Command:
    number = _foe(words)
    return fights.FoeAttack(words.character() if words.left or number else "", number)


FIGHTS = [
    Verb(
        "fight [6 beastmen, hp 1d8, ac 13]",
        "Fight the encounter, or those named",
        lambda words: fights.StartFight(*foes(words)),
    ),
    Verb("round", "The next round", lambda _: fights.Round()),
    Verb(
        "hit FOE DICE",
        "Tally damage to a foe",
        lambda words: fights.Hit(words.number("a foe's number"), words.dice()),
    ),
    Verb("attack WHO [FOE] [ranged] [adv|dis]", "Roll an attack", _attack),
    Verb("foe [FOE] [WHO]", "Roll a foe's attack, or all of them", _foe_attack),
    Verb(
        "target FOE",
        "Choose whom the party goes for",
        lambda words: fights.Target(words.number("a foe's number")),
    ),
    Verb("morale", "Roll the foes' morale", lambda _: fights.Morale()),
    Verb("rout [FOE]", "The foes run, or one does", lambda words: fights.Rout(_foe(words))),
    Verb(
        "bind WHO",
        "Stop a dying character's bleeding",
        lambda words: health.Bind(words.character()),
    ),
    Verb("end", "End the fight, which costs a turn", lambda _: fights.EndFight()),
]
