"""A foe's figures, and what befalls one."""

from msgspec.structs import replace

from crawl_tui.content.creatures import Creature
from crawl_tui.content.rules import RuleSet
from crawl_tui.engine.core.log import Facts, Kind
from crawl_tui.engine.core.play import Play
from crawl_tui.engine.party import traits
from crawl_tui.engine.state import Character, Fight, Foe, Loss
from crawl_tui.words import capital


def with_defaults(rules: RuleSet, creature: Creature | None) -> Creature:
    """Every figure filled in, from the rule set where the creature has none."""
    fight = rules.fight
    usual = Creature(fight.foe_hp, fight.foe_armour, 0, fight.damage, fight.morale_score)
    return replace(creature or usual, **(usual.stated() | (creature or usual).stated()))


def called(fight: Fight, foe: Foe) -> str:
    if len(fight.foes) > 1:
        return f"{capital(foe.name)} {foe.number}"
    return f"the {foe.name}" if foe.name[0].islower() and foe.name[:4] != "the " else foe.name


def wound_foe(
    play: Play, fight: Fight, foe: Foe, damage: int, by: Character | None = None, working: str = ""
) -> None:
    foe.hp = max(0, foe.hp - damage)
    kind, ending = (Kind.BLOW, ".") if foe.hp else (Kind.SLAIN, ": slain.")
    name = called(fight, foe)
    if by:
        deed = f"hits {name} ({working}) for {damage}{ending}"
        play.tell_deed(kind, [by.name], deed, Facts(working=working))
    else:
        play.tell(kind, f"{capital(name)} is hit for {damage}{ending}")
    if not foe.hp and fight.standing():
        _shake(play, fight)


def _shake(play: Play, fight: Fight) -> None:
    losses: list[Loss] = ["first death"]
    if 2 * sum(not foe.hp for foe in fight.foes) >= len(fight.foes):
        losses.append("half")
    if new := [loss for loss in losses if loss not in fight.shaken]:
        fight.shaken += new
        fight.morale_due = True
        why = "half are down" if "half" in new else "the first death"
        play.note(Kind.MORALE, f"Morale is due: {why}.")


def foe_saves(play: Play, fight: Fight, foe: Foe) -> bool:
    rules, name = play.rules.save, capital(called(fight, foe))
    total = play.roll("fights", f"{name}'s save", rules.dice, "open")
    total += sum(changes.saves for changes in traits.modifiers(foe))
    passed = total >= rules.target
    result = "passes" if passed else "fails"
    play.tell(Kind.TRIAL, f"{name} {result} a save.", Facts(what=f"{name}'s save", result=result))
    return passed
