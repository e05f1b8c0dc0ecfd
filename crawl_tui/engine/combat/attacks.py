"""Blows, given and taken (A29, V16)."""

from crawl_tui.content.campaign import Content
from crawl_tui.engine import clock
from crawl_tui.engine.core.log import Kind
from crawl_tui.engine.core.play import Play
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.effects import applying
from crawl_tui.engine.effects.foes import called, wound_foe
from crawl_tui.engine.light import sight
from crawl_tui.engine.party import saves, traits
from crawl_tui.engine.party.traits import bonus
from crawl_tui.engine.state import Character, Fight, Foe, State
from crawl_tui.words import capital, fold, signed


def foe_numbered(fight: Fight, number: int | None) -> Foe:
    """With no number, the most hurt of those standing."""
    if number is None and fight.standing():
        return min(fight.standing(), key=lambda foe: foe.hp - foe.max_hp)
    if number is None or not 1 <= number <= len(fight.foes):
        raise Refusal(f"There is no foe {number or 'left standing'}.")
    foe = fight.foes[number - 1]
    if foe not in fight.standing():
        raise Refusal(f"{capital(called(fight, foe))} is out of the fight.")
    return foe


def _hits(play: Play, total: int, armour: int) -> bool:
    return total > armour if play.rules.fight.must_exceed else total >= armour


def shoots(state: State, content: Content, character: Character) -> bool:
    """Whether the app, rolling for a character, makes it a ranged attack."""
    if sight.effects(state, content, state.group, character).no_ranged:
        return False
    return any(fold(word) in fold(character.weapon) for word in content.rules.solo.ranged)


def strike(
    play: Play, fight: Fight, character: Character, foe: Foe, ranged: bool, edge: saves.Edge
) -> None:
    rules, seeing = play.rules, sight.effects(play.state, play.content, play.group, character)
    if ranged and seeing.no_ranged:
        play.forbid(seeing.rule, "There is no ranged attack without light.")
    weary = rules.resting.weary_penalty if clock.is_weary(rules, play.group) else 0
    penalty = seeing.ranged if ranged else seeing.melee
    ability = rules.fight.ranged_ability if ranged else rules.fight.melee_ability
    modifier = character.attack + bonus(rules, character, ability) + penalty + weary
    modifier += sum(changes.attack for changes in traits.modifiers(character))
    blind = seeing.melee_dis and not ranged
    why = f"{character.name}'s attack"
    face, shown = saves.edged(
        play, "fights", why, rules.fight.attack, edge == "adv", edge == "dis" or blind
    )
    causes = []
    if penalty:
        causes.append(f"{signed(penalty)} for sight, {seeing.rule}")
    if blind:
        causes.append(seeing.rule)
    if weary:
        causes.append("weary")
    if modifier:
        shown += f"{signed(modifier)} = {face + modifier}"
    if causes:
        shown += f"; {', '.join(causes)}"
    if not _hits(play, face + modifier, traits.armour(rules, foe)):
        play.tell_deed(Kind.BLOW, [character.name], f"misses {called(fight, foe)} ({shown}).")
        return
    dice = character.damage or rules.fight.damage
    damage = play.roll("fights", f"{character.name}'s damage", dice, "player") + weary
    damage += sum(changes.damage for changes in traits.modifiers(character))
    wound_foe(play, fight, foe, max(1, damage), character, shown)


def maul(play: Play, fight: Fight, foe: Foe, character: Character) -> None:
    rules, modifiers = play.rules.fight, traits.modifiers(foe)
    seeing = sight.effects(play.state, play.content, play.group, character)
    armour = traits.armour(play.rules, character) + seeing.defence
    name = called(fight, foe)
    total = play.roll("fights", f"{name}'s attack", rules.attack, "open")
    total += (foe.creature.attack or 0) + sum(changes.attack for changes in modifiers)
    shown = f"{total} against {armour}" + (f"; {seeing.rule}" if seeing.defence else "")
    if not _hits(play, total, armour):
        play.tell(Kind.BLOW, f"{capital(name)} misses {character.name} ({shown}).")
        return
    damage = play.roll("fights", f"{name}'s damage", foe.creature.damage or rules.damage, "open")
    damage += sum(changes.damage for changes in modifiers)
    applying.hurt(play, character, max(1, damage), name, shown)


def volley(play: Play, fight: Fight) -> None:
    """Every foe attacks someone at random (C11)."""
    for foe in fight.standing():
        if (able := play.state.able(play.group)) and not traits.is_helpless(foe):
            maul(play, fight, foe, able[play.pick("fights", "the foe's target", len(able))])


def morale(play: Play, fight: Fight) -> None:
    rules, foes = play.rules.fight, fight.standing()
    if not foes:
        raise Refusal("No foe is left standing.")
    nerve = max(_nerve(foe) for foe in foes)
    roll = play.roll("fights", "morale", rules.morale)
    under = rules.morale_method == "roll-under"
    holds = roll <= nerve if under else roll + nerve >= rules.morale_target
    fight.morale_due = False
    play.note(
        Kind.MORALE,
        f"Morale {roll}, with a score of {nerve}: {'it holds' if holds else 'it BREAKS'}.",
    )
    if not holds:
        rout(play, fight, foes)


def _nerve(foe: Foe) -> int:
    return (foe.creature.morale or 0) + sum(changes.morale for changes in traits.modifiers(foe))


def rout(play: Play, fight: Fight, foes: list[Foe]) -> None:
    for foe in foes:
        foe.fled = True
    alone = f"{capital(called(fight, foes[0]))} runs."
    play.tell(Kind.SLAIN, "They break and run." if len(foes) > 1 else alone)
