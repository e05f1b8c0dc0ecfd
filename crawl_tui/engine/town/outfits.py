"""Arms and armour that are bought or sold change the sheet (B14)."""

from crawl_tui.content.campaign import Content
from crawl_tui.content.powers import plain_name
from crawl_tui.content.rules import RuleSet
from crawl_tui.dice.notation import parse
from crawl_tui.dice.rolling import roll
from crawl_tui.engine.core.log import Kind
from crawl_tui.engine.core.play import Play
from crawl_tui.engine.party import gear, traits
from crawl_tui.engine.state import Character


def _worn(content: Content, character: Character) -> tuple[int, int]:
    """The best armour that they carry, and the best shield."""
    wares = [content.ware(item.name) for item in character.items]
    return max((w.armour for w in wares), default=0), max((w.shield for w in wares), default=0)


def _most(dice: str) -> int:
    return roll(parse(dice), lambda sides: max(1, sides - 1))[0] if dice else 0


def take_up(play: Play, character: Character, name: str) -> None:
    """Call it before the thing is among their items. Only what is better is put to use."""
    rules, ware = play.rules, play.content.ware(name)
    shield = _worn(play.content, character)[1]
    now = rules.fight.armour if character.armour is None else character.armour
    better = now + max(0, ware.shield - shield)
    if ware.armour:
        better = ware.armour + shield + _nimbleness(rules, character)
    if better > now:
        _wear(play, character, better)
    damage = ware.damage
    if damage and not traits.is_missile(rules, name) and rules.fight.written == "total":
        damage += f"{traits.bonus(rules, character, rules.fight.damage_ability):+}"
    if damage and (
        not character.weapon or _most(damage) > _most(character.damage or rules.fight.damage)
    ):
        character.weapon, character.damage = name, damage.removesuffix("+0")
        play.tell(Kind.SHEET, f"{character.name} fights with the {name}: {character.damage}.")


def give_up(play: Play, character: Character, name: str) -> None:
    """Call it once the thing has left their items."""
    rules, ware = play.rules, play.content.ware(name)
    armour, shield = _worn(play.content, character)
    if character.armour is not None and ware.armour > armour:
        _wear(play, character, character.armour - ware.armour + (armour or rules.fight.armour))
    elif character.armour is not None and ware.shield > shield:
        _wear(play, character, character.armour - ware.shield + shield)
    if plain_name(character.weapon) == plain_name(name) and not gear.matching(
        character.items, name
    ):
        character.weapon = character.damage = ""
        play.tell(Kind.SHEET, f"{character.name} has no weapon now.")


def _nimbleness(rules: RuleSet, character: Character) -> int:
    scores = rules.abilities.method == "scores"
    return traits.bonus(rules, character, rules.fight.ranged_ability) if scores else 0


def _wear(play: Play, character: Character, armour: int) -> None:
    character.armour = armour
    play.tell(Kind.SHEET, f"{character.name}: AC {traits.shown_armour(play.rules, armour)}.")
