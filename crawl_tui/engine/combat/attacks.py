"""Blows, given and taken (A29, V16)."""

from crawl_tui.engine.core.play import Play, Refusal
from crawl_tui.engine.light import sight
from crawl_tui.engine.party import health, saves
from crawl_tui.engine.party.traits import bonus
from crawl_tui.engine.state import Character, Fight, Foe
from crawl_tui.words import capital, signed


def standing(fight: Fight) -> list[Foe]:
    return [foe for foe in fight.foes if foe.hp > 0 and not foe.fled]


def foe_numbered(fight: Fight, number: int | None) -> Foe:
    """With no number, the most hurt of those standing."""
    if number is None and standing(fight):
        return min(standing(fight), key=lambda foe: foe.hp - foe.max_hp)
    if number is None or not 1 <= number <= len(fight.foes):
        raise Refusal(f"There is no foe {number or 'left standing'}.")
    foe = fight.foes[number - 1]
    if foe not in standing(fight):
        raise Refusal(f"{capital(called(fight, foe))} is out of the fight.")
    return foe


def called(fight: Fight, foe: Foe) -> str:
    if len(fight.foes) > 1:
        return f"{capital(foe.name)} {foe.number}"
    return f"the {foe.name}" if foe.name[0].islower() and foe.name[:4] != "the " else foe.name


def _hits(play: Play, total: int, armour: int) -> bool:
    return total > armour if play.rules.fight.must_exceed else total >= armour


def strike(
    play: Play, fight: Fight, character: Character, foe: Foe, ranged: bool, edge: saves.Edge
) -> None:
    rules, seeing = play.rules, sight.effects(play.state, play.content, play.group, character)
    if ranged and seeing.no_ranged:
        play.forbid(seeing.rule, "There is no ranged attack without light.")
    weary = rules.resting.weary_penalty * (0 < rules.resting.weary_after < play.group.toil)
    penalty = seeing.ranged if ranged else seeing.melee
    ability = rules.fight.ranged_ability if ranged else rules.fight.melee_ability
    modifier = character.attack + bonus(rules, character, ability) + penalty + weary
    blind = seeing.melee_dis and not ranged
    why = f"{character.name}'s attack"
    face, shown = saves.edged(
        play, "fights", why, rules.fight.attack, edge == "adv", edge == "dis" or blind
    )
    causes = [f"{signed(penalty)} for sight, {seeing.rule}"] * bool(penalty) + [seeing.rule] * blind
    if weary:
        causes.append("weary")
    if modifier:
        shown += f"{signed(modifier)} = {face + modifier}"
    if causes:
        shown += f"; {', '.join(causes)}"
    if not _hits(play, face + modifier, foe.armour):
        play.tell("blow", f"{character.name} misses {called(fight, foe)} ({shown}).")
        return
    damage = play.roll(
        "fights", f"{character.name}'s damage", character.damage or rules.fight.damage, "player"
    )
    wound_foe(play, fight, foe, max(1, damage + weary), f"{character.name} hits {{}} ({shown})")


def wound_foe(play: Play, fight: Fight, foe: Foe, damage: int, how: str = "{} is hit") -> None:
    before, _, behind = how.rpartition("{}")
    foe.hp = max(0, foe.hp - damage)
    name = called(fight, foe)
    text = f"{before}{name if before else capital(name)}{behind} for {damage}"
    play.tell("blow" if foe.hp else "slain", f"{text}{'' if foe.hp else ': slain'}.")
    dead = sum(not foe.hp for foe in fight.foes)
    losses = ["first death"] + ["half"] * (2 * dead >= len(fight.foes))
    new = [loss for loss in losses if loss not in fight.shaken]
    if new and not foe.hp and standing(fight):
        fight.shaken += new
        fight.morale_due = True
        why = "half are down" if "half" in new else "the first death"
        play.note("morale", f"Morale is due: {why}.")


def maul(play: Play, fight: Fight, foe: Foe, character: Character) -> None:
    rules = play.rules.fight
    seeing = sight.effects(play.state, play.content, play.group, character)
    armour = (rules.armour if character.armour is None else character.armour) + seeing.defence
    name = called(fight, foe)
    total = play.roll("fights", f"{name}'s attack", rules.attack, "open") + foe.attack
    shown = f"{total} against {armour}" + (f"; {seeing.rule}" if seeing.defence else "")
    if not _hits(play, total, armour):
        play.tell("blow", f"{capital(name)} misses {character.name} ({shown}).")
        return
    damage = play.roll("fights", f"{name}'s damage", foe.damage or rules.damage, "open")
    health.hurt(play, character, max(1, damage), f"{name} ({shown})")


def volley(play: Play, fight: Fight) -> None:
    """Every foe attacks someone at random (C11)."""
    for foe in standing(fight):
        if able := play.state.able(play.group):
            maul(play, fight, foe, able[play.pick("fights", "the foe's target", len(able))])


def morale(play: Play, fight: Fight) -> None:
    rules, foes = play.rules.fight, standing(fight)
    if not foes:
        raise Refusal("No foe is left standing.")
    nerve = max(foe.morale for foe in foes)
    roll = play.roll("fights", "morale", rules.morale)
    holds = roll <= nerve if rules.morale_target is None else roll + nerve >= rules.morale_target
    fight.morale_due = False
    play.note(
        "morale", f"Morale {roll}, with a score of {nerve}: {'it holds' if holds else 'it BREAKS'}."
    )
    if not holds:
        rout(play, fight, foes)


def rout(play: Play, fight: Fight, foes: list[Foe]) -> None:
    for foe in foes:
        foe.fled = True
    alone = f"{capital(called(fight, foes[0]))} runs."
    play.tell("slain", "They break and run." if len(foes) > 1 else alone)
