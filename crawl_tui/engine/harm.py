"""Damage, wounds, healing and death (A27, V17, C9)."""

from crawl_tui.content.parts import row_for
from crawl_tui.content.rules import RuleSet
from crawl_tui.engine import burning
from crawl_tui.engine.character import BOUND, score, set_condition
from crawl_tui.engine.play import Command, Play, Refusal
from crawl_tui.engine.state import Character, Health, Injury
from crawl_tui.words import listed

_FALLS = {"unconscious": "is unconscious", "dying": "is dying", "dead": "is dead"}


class Hurt(Command):
    who: str
    dice: str

    def run(self, play: Play) -> None:
        one = play.character(self.who)
        if one.health == "dead":
            raise Refusal(f"{one.name} is already dead.")
        hurt(play, one, amount(play, f"damage to {one.name}", self.dice))


class Heal(Command):
    who: str
    dice: str

    def run(self, play: Play) -> None:
        one = play.character(self.who)
        if one.health == "dead":
            play.forbid("C9", f"{one.name} is dead, and the dead stay dead.")
            one.health = "unconscious"
        healed = amount(play, f"healing for {one.name}", self.dice)
        play.tell("heal", f"{one.name} {heal(play, one, healed)}.")


class GiveWound(Command):
    """A wound by its number, or a rolled one."""

    who: str
    number: int | None = None

    def run(self, play: Play) -> None:
        if not play.rules.harm.wounds:
            raise Refusal("These rules have no wounds table; use hurt, or a condition.")
        one = play.character(self.who)
        wound(play, one, self.number or roll_wound(play, one))


def amount(play: Play, why: str, dice: str) -> int:
    if dice.lstrip().startswith(("-", "−")):
        raise Refusal("The amount can't be negative.")
    return max(0, play.roll("harm", why, dice, "open"))


def shown_hp(one: Character) -> str:
    return "HP not tracked" if one.hp is None else f"{one.hp}/{one.max_hp}"


def health_at(rules: RuleSet, hp: int) -> Health:
    harm = rules.harm
    thresholds: list[tuple[Health, int | None]] = [
        ("dead", harm.dead_at),
        ("dying", harm.dying_at),
        ("unconscious", harm.unconscious_at),
    ]
    return next((health for health, at in thresholds if at is not None and hp <= at), "well")


def hurt(play: Play, one: Character, amount: int, cause: str = "") -> None:
    if one.hp is not None:
        one.hp -= amount
    source = f" from {cause}" if cause else ""
    play.tell("hurt", f"{one.name} takes {amount}{source} ({shown_hp(one)}).")
    if one.hp is None or not amount:
        return
    set_condition(one, BOUND, False)
    if (health := health_at(play.rules, one.hp)) != "well":
        become(play, one, health)
    if one.hp < 0 and play.rules.harm.wounds and one.health != "dead":
        wound(play, one, -one.hp)


def heal(play: Play, one: Character, amount: int) -> str:
    """Heal, and say what came of it as the rest of a sentence."""
    gained = amount
    if one.hp is not None:
        start = max(one.hp, 0) if play.rules.harm.wounds else one.hp
        one.hp = max(start, min(start + amount, one.max_hp or 0))
        gained = one.hp - start
    woke = wake(play, one)
    return f"heals {gained} ({shown_hp(one)})" + (" and comes round" if woke else "")


def wake(play: Play, one: Character) -> bool:
    """Passing out lasts until healed or rested, if the HP allow."""
    before = one.health
    if before in ("unconscious", "dying"):
        now = "well" if one.hp is None else health_at(play.rules, one.hp)
        one.health = before if now == "dead" else now
    if one.health != "dying":
        set_condition(one, BOUND, False)
    return before != one.health == "well"


def become(play: Play, one: Character, health: Health) -> None:
    if health == one.health:
        return
    one.health = health
    if health != "well":
        kind = "death" if health == "dead" else "down"
        play.tell(kind, f"{one.name} {_FALLS[health]}.", who=one.name)
        burning.let_fall(play, one)


def roll_wound(play: Play, one: Character, which: str = "") -> int:
    return play.roll("wounds", f"wound for {one.name}{which}", play.rules.harm.wound_dice, "player")


def wound(play: Play, one: Character, number: int) -> None:
    rules = play.rules
    row = row_for(rules.harm.wounds, number)
    effects = [row.text] * bool(row.text) + [f"DIS on {name.upper()} saves" for name in row.dis]
    for name, dice in row.lose.items():
        label = "max HP" if name == "max_hp" else name.upper()
        lost = play.roll("wounds", f"{label} that {one.name} loses", dice, "player")
        effects.append(f"−{lost} {label}")
        if name != "max_hp":
            one.drained[name] = one.drained.get(name, 0) + lost
        elif one.hp is not None and one.max_hp is not None:
            one.max_hp = max(1, one.max_hp - lost)
            one.hp = min(one.hp, one.max_hp)
    if row.damages_item and (whole := [item for item in one.items if not item.damaged]):
        item = whole[play.pick("wounds", f"item of {one.name}'s", len(whole), "player")]
        item.damaged = True
        effects.append(f"{item.name} is damaged")
    one.wounds.append(Injury(row.name, row.slots, row.text, row.dis))
    detail = f" ({listed(effects)})" if effects else ""
    play.tell("wound", f"{one.name} is wounded: {row.name}{detail}.", who=one.name)
    if row.fatal or _past_saving(rules, one):
        become(play, one, "dead")
    for _ in range(row.more_wounds):
        # A house table could chain for ever; nobody outlives this many.
        if one.health != "dead" and len(one.wounds) < 100:
            wound(play, one, roll_wound(play, one))
    if row.passes_out and one.health == "well":
        become(play, one, "unconscious")


def _past_saving(rules: RuleSet, one: Character) -> bool:
    slots, fatal = rules.harm.fatal_slots, rules.abilities.fatal
    if slots and sum(injury.slots for injury in one.wounds) >= slots:
        return True
    return fatal is not None and any(score(rules, one, name) <= fatal for name in one.drained)
