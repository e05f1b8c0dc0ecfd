"""What follows from a character's sheet: bonuses, status, and what fills their slots."""

import re
from typing import NamedTuple

from crawl_tui.content.parts import row_for
from crawl_tui.content.rules import RuleSet
from crawl_tui.engine.state import Character, Item, Ration

DEPRIVED = "Deprived"
ENCUMBERED = "Encumbered"
BOUND = "Bound"
OUT_OF_AIR = "Out of air"
RATIONS: tuple[Ration, ...] = ("food", "water")
_ITEM = re.compile(r"(.+?) \((?:([0-9]{1,2}) slots?)?(?:(?:, )?(damaged))?\)")


class Load(NamedTuple):
    """Something in a character's slots: an item, some rations or a wound."""

    name: str
    slots: int
    item: Item | None = None
    ration: Ration | None = None
    rations: int = 0


def score(rules: RuleSet, one: Character, ability: str) -> int:
    return one.abilities.get(ability, rules.abilities.usual) - one.drained.get(ability, 0)


def bonus(rules: RuleSet, one: Character, ability: str) -> int:
    if not ability:
        return 0
    value = score(rules, one, ability)
    return row_for(rules.abilities.modifiers, value).value if rules.abilities.modifiers else value


def status(one: Character) -> str:
    if one.health == "dead":
        return "dead"
    if one.where != "below":
        return one.where
    return "active" if one.health == "well" else one.health


def has(one: Character, condition: str) -> bool:
    return any(mine.lower() == condition.lower() for mine in one.conditions)


def set_condition(one: Character, condition: str, on: bool) -> None:
    others = [mine for mine in one.conditions if mine.lower() != condition.lower()]
    one.conditions = [*others, condition] if on else others


def loads(rules: RuleSet, one: Character) -> list[Load]:
    """Slots fill in this order: items, food, water, wounds."""
    result = [Load(item.name, item.slots, item=item) for item in one.items]
    each = rules.slots.rations
    for ration in RATIONS if each else ():
        if carried := getattr(one, ration):
            result.append(Load(ration, -(-carried // each), ration=ration, rations=carried))
    return result + [Load(wound.name, wound.slots) for wound in one.wounds]


def slots_used(rules: RuleSet, one: Character) -> int:
    return sum(load.slots for load in loads(rules, one))


def capacity(rules: RuleSet, one: Character) -> int | None:
    slots = rules.slots
    if not slots.base:
        return None
    fits = max(0, slots.base + bonus(rules, one, slots.ability))
    return min(fits, slots.most or fits)


def encumbered(rules: RuleSet, one: Character) -> bool:
    fits = capacity(rules, one)
    return has(one, ENCUMBERED) or (fits is not None and slots_used(rules, one) > fits)


def fuller_ration(one: Character) -> Ration | None:
    """The larger counted stock, food on a tie (V14); else one that is not counted (C5)."""
    if one.food or one.water:
        return "food" if (one.food or 0) >= (one.water or 0) else "water"
    return next((ration for ration in RATIONS if getattr(one, ration) is None), None)


def read_item(text: str) -> Item:
    """An item from "Rope" or "Mail (3 slots)", as `shown_item` writes it."""
    found = _ITEM.fullmatch(text)
    if found and (found[2] or found[3]):
        return Item(found[1], int(found[2] or 1), bool(found[3]))
    return Item(text)


def shown_item(item: Item) -> str:
    marks = [f"{item.slots} slots"] * (item.slots != 1) + ["damaged"] * item.damaged
    return f"{item.name} ({', '.join(marks)})" if marks else item.name
