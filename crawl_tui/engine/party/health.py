"""Damage, wounds, healing and death (A27, V17, C9)."""

from crawl_tui.content.parts import row_for
from crawl_tui.content.rules import RuleSet
from crawl_tui.engine.core.play import Command, Play, Refusal
from crawl_tui.engine.light import burning
from crawl_tui.engine.party.traits import BOUND, score, set_condition
from crawl_tui.engine.state import Character, Health, Injury
from crawl_tui.words import listed

_FALLS = {"unconscious": "is unconscious", "dying": "is dying", "dead": "is dead"}


class Hurt(Command):
    who: str
    dice: str

    def run(self, play: Play) -> None:
        character = play.character(self.who)
        if character.health == "dead":
            raise Refusal(f"{character.name} is already dead.")
        hurt(play, character, amount(play, f"damage to {character.name}", self.dice))


class Heal(Command):
    who: str
    dice: str

    def run(self, play: Play) -> None:
        character = play.character(self.who)
        if character.health == "dead":
            play.forbid("C9", f"{character.name} is dead, and the dead stay dead.")
            character.health = "unconscious"
        healed = amount(play, f"healing for {character.name}", self.dice)
        play.tell("heal", f"{character.name} {heal(play, character, healed)}.")


class GiveWound(Command):
    """A wound by its number, or a rolled one."""

    who: str
    number: int | None = None

    def run(self, play: Play) -> None:
        if not play.rules.harm.wounds:
            raise Refusal("These rules have no wounds table; use hurt, or a condition.")
        character = play.character(self.who)
        wound(play, character, self.number or roll_wound(play, character))


def amount(play: Play, why: str, dice: str) -> int:
    if dice.lstrip().startswith(("-", "−")):
        raise Refusal("The amount can't be negative.")
    return max(0, play.roll("harm", why, dice, "open"))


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


def hurt(play: Play, character: Character, amount: int, cause: str = "") -> None:
    if character.hp is not None:
        character.hp -= amount
    source = f" from {cause}" if cause else ""
    play.tell("hurt", f"{character.name} takes {amount}{source} ({shown_hp(character)}).")
    if character.hp is None or not amount:
        return
    set_condition(character, BOUND, False)
    if (health := health_at(play.rules, character.hp)) != "well":
        become(play, character, health)
    if character.hp < 0 and play.rules.harm.wounds and character.health != "dead":
        wound(play, character, -character.hp)


def heal(play: Play, character: Character, amount: int) -> str:
    """Heal, and say what came of it as the rest of a sentence."""
    gained = amount
    if character.hp is not None:
        start = max(character.hp, 0) if play.rules.harm.wounds else character.hp
        character.hp = max(start, min(start + amount, character.max_hp or 0))
        gained = character.hp - start
    woke = wake(play, character)
    return f"heals {gained} ({shown_hp(character)})" + (" and comes round" if woke else "")


def wake(play: Play, character: Character) -> bool:
    """Passing out lasts until healed or rested, if the HP allow."""
    before = character.health
    if before in ("unconscious", "dying"):
        now = "well" if character.hp is None else health_at(play.rules, character.hp)
        character.health = before if now == "dead" else now
    if character.health != "dying":
        set_condition(character, BOUND, False)
    return before != character.health == "well"


def become(play: Play, character: Character, health: Health) -> None:
    if health == character.health:
        return
    character.health = health
    if health != "well":
        kind = "death" if health == "dead" else "down"
        play.tell(kind, f"{character.name} {_FALLS[health]}.", who=character.name)
        burning.let_fall(play, character)


def roll_wound(play: Play, character: Character, which: str = "") -> int:
    return play.roll(
        "wounds", f"wound for {character.name}{which}", play.rules.harm.wound_dice, "player"
    )


def wound(play: Play, character: Character, number: int) -> None:
    rules = play.rules
    row = row_for(rules.harm.wounds, number)
    effects = [row.text] * bool(row.text) + [f"DIS on {name.upper()} saves" for name in row.dis]
    for name, dice in row.lose.items():
        label = "max HP" if name == "max_hp" else name.upper()
        lost = play.roll("wounds", f"{label} that {character.name} loses", dice, "player")
        effects.append(f"−{lost} {label}")
        if name != "max_hp":
            character.drained[name] = character.drained.get(name, 0) + lost
        elif character.hp is not None and character.max_hp is not None:
            character.max_hp = max(1, character.max_hp - lost)
            character.hp = min(character.hp, character.max_hp)
    if row.damages_item and (whole := [item for item in character.items if not item.damaged]):
        item = whole[play.pick("wounds", f"item of {character.name}'s", len(whole), "player")]
        item.damaged = True
        effects.append(f"{item.name} is damaged")
    character.wounds.append(Injury(row.name, row.slots, row.text, row.dis))
    detail = f" ({listed(effects)})" if effects else ""
    play.tell("wound", f"{character.name} is wounded: {row.name}{detail}.", who=character.name)
    if row.fatal or _past_saving(rules, character):
        become(play, character, "dead")
    for _ in range(row.more_wounds):
        # A house table could chain for ever; nobody outlives this many.
        if character.health != "dead" and len(character.wounds) < 100:
            wound(play, character, roll_wound(play, character))
    if row.passes_out and character.health == "well":
        become(play, character, "unconscious")


def _past_saving(rules: RuleSet, character: Character) -> bool:
    slots, fatal = rules.harm.fatal_slots, rules.abilities.fatal
    if slots and sum(injury.slots for injury in character.wounds) >= slots:
        return True
    return fatal is not None and any(
        score(rules, character, name) <= fatal for name in character.drained
    )
