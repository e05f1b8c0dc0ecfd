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


def score(rules: RuleSet, character: Character, ability: str) -> int:
    return character.abilities.get(ability, rules.abilities.usual) - character.drained.get(
        ability, 0
    )


def bonus(rules: RuleSet, character: Character, ability: str) -> int:
    if not ability:
        return 0
    value = score(rules, character, ability)
    return row_for(rules.abilities.modifiers, value).value if rules.abilities.modifiers else value


def status(character: Character) -> str:
    if character.health == "dead":
        return "dead"
    if character.where != "below":
        return character.where
    return "active" if character.health == "well" else character.health


def has(character: Character, condition: str) -> bool:
    return any(mine.lower() == condition.lower() for mine in character.conditions)


def set_condition(character: Character, condition: str, on: bool) -> None:
    others = [mine for mine in character.conditions if mine.lower() != condition.lower()]
    character.conditions = [*others, condition] if on else others


def loads(rules: RuleSet, character: Character) -> list[Load]:
    """Slots fill in this order: items, food, water, wounds."""
    result = [Load(item.name, item.slots, item=item) for item in character.items]
    each = rules.slots.rations
    for ration in RATIONS if each else ():
        if carried := getattr(character, ration):
            result.append(Load(ration, -(-carried // each), ration=ration, rations=carried))
    return result + [Load(wound.name, wound.slots) for wound in character.wounds]


def slots_used(rules: RuleSet, character: Character) -> int:
    return sum(load.slots for load in loads(rules, character))


def capacity(rules: RuleSet, character: Character) -> int | None:
    slots = rules.slots
    if not slots.base:
        return None
    fits = max(0, slots.base + bonus(rules, character, slots.ability))
    return min(fits, slots.most or fits)


def encumbered(rules: RuleSet, character: Character) -> bool:
    fits = capacity(rules, character)
    return has(character, ENCUMBERED) or (fits is not None and slots_used(rules, character) > fits)


def fuller_ration(character: Character) -> Ration | None:
    """The larger counted stock, food on a tie (V14); else one that is not counted (C5)."""
    if character.food or character.water:
        return "food" if (character.food or 0) >= (character.water or 0) else "water"
    return next((ration for ration in RATIONS if getattr(character, ration) is None), None)


def read_item(text: str) -> Item:
    """An item from "Rope" or "Mail (3 slots)", as `shown_item` writes it."""
    found = _ITEM.fullmatch(text)
    if found and (found[2] or found[3]):
        return Item(found[1], int(found[2] or 1), bool(found[3]))
    return Item(text)


def shown_item(item: Item) -> str:
    marks = [f"{item.slots} slots"] * (item.slots != 1) + ["damaged"] * item.damaged
    return f"{item.name} ({', '.join(marks)})" if marks else item.name
