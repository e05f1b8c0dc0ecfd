"""Hit points, passing out and death (A27, V17, C9). Damage that may wound is in `effects`."""

from crawl_tui.content.rules import RuleSet
from crawl_tui.engine.core import calendar
from crawl_tui.engine.core.log import Facts, Kind
from crawl_tui.engine.core.play import Play
from crawl_tui.engine.light import burning
from crawl_tui.engine.party import conditions, traits
from crawl_tui.engine.party.conditions import BOUND, has, set_condition
from crawl_tui.engine.state import Character, Fallen, Health, Injury

_FALLS = {"unconscious": "is unconscious", "dying": "is dying", "dead": "is dead"}


def shown_hp(character: Character) -> str:
    return "HP not tracked" if character.hp is None else f"{character.hp}/{character.max_hp}"


def health_at(rules: RuleSet, hp: int) -> Health:
    harm = rules.harm
    thresholds: list[tuple[Health, int | None]] = [
        ("dead", harm.dead_at),
        ("dying", harm.dying_at),
        ("unconscious", harm.unconscious_at),
    ]
    return next((health for health, at in thresholds if at is not None and hp <= at), "well")


def lose_hp(play: Play, character: Character, amount: int, cause: str, working: str) -> None:
    if character.hp is not None:
        character.hp -= amount
    source = f" from {cause}" if cause else ""
    if working:
        source += f" ({working})"
    text = f"{character.name} takes {amount}{source} ({shown_hp(character)})."
    play.tell(
        Kind.HURT,
        text,
        Facts(who=character.name, what=cause, result=shown_hp(character), working=working),
    )
    if fight := play.state.groups[character.group].fight:
        fight.tally(character.id).taken += amount
    if amount:
        conditions.shake_off(character)
    if character.hp is None or not amount:
        return
    set_condition(character, BOUND, False)
    if (health := health_at(play.rules, character.hp)) != "well":
        become(play, character, health)


def heal(play: Play, character: Character, amount: int) -> str:
    """Heal, and say what came of it as the rest of a sentence."""
    gained = amount
    if character.hp is not None:
        start = max(character.hp, 0) if play.rules.harm.method == "wounds" else character.hp
        character.hp = max(start, min(start + amount, character.max_hp or 0))
        gained = character.hp - start
    woke = wake(play, character)
    return f"heals {gained} ({shown_hp(character)})" + (" and comes round" if woke else "")


def heal_wound(character: Character, wound: Injury) -> None:
    character.wounds.remove(wound)
    conditions.let_go(character, wound.modifiers)


def wake(play: Play, character: Character) -> bool:
    """Passing out lasts until healed or rested, if the HP allow."""
    before = character.health
    if before in ("unconscious", "dying"):
        now = "well" if character.hp is None else health_at(play.rules, character.hp)
        character.health = before if now == "dead" else now
    if character.health != "dying":
        set_condition(character, BOUND, False)
    return before != "well" and character.health == "well"


def become(play: Play, character: Character, health: Health) -> None:
    if health == character.health:
        return
    character.health = health
    if health != "well":
        kind = Kind.DEATH if health == "dead" else Kind.DOWN
        play.tell(kind, f"{character.name} {_FALLS[health]}.", Facts(who=character.name))
        burning.let_fall(play, character)
    if health == "dead":
        _enrol(play, character)


def _enrol(play: Play, character: Character) -> None:
    state, group = play.state, play.state.groups[character.group]
    day = calendar.today(state, play.rules, group)
    place = group.place if character.where == "below" and not group.outside else ""
    dead = Fallen(character.id, character.name, traits.what(character), day, place)
    state.fallen = [*(other for other in state.fallen if other.id != dead.id), dead]


def is_bleeding(character: Character) -> bool:
    return character.health == "dying" and not has(character, BOUND)


def bind_all(play: Play) -> None:
    """Alone, nobody has to be told to."""
    if play.state.able(play.group):
        for character in filter(is_bleeding, play.state.present(play.group)):
            bind(play, character)


def bind(play: Play, character: Character) -> None:
    set_condition(character, BOUND, True)
    play.tell(Kind.HEAL, f"{character.name}'s wounds are bound.")
