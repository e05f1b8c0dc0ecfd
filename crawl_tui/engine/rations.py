"""Who eats and drinks what during a rest (C5)."""

from msgspec import Struct

from crawl_tui.content.rules import Rest
from crawl_tui.engine.character import RATIONS, fuller_ration
from crawl_tui.engine.state import Character, Ration


class Meal(Struct):
    """What one character takes, as (ration, whose it is), and what they go without."""

    takes: list[tuple[Ration, Character]] = []
    lacks: list[Ration] = []


def meals(
    rest: Rest,
    resters: list[Character],
    companions: list[Character],
    prefer: Ration | None,
    all_or_nothing: bool,
) -> dict[str, Meal]:
    """Share out the rations without spending them. Everyone's own come before a companion's."""
    result = {one.id: Meal() for one in resters}
    if rest.rations == "none":
        return result
    holders = list({one.id: one for one in resters + companions}.values())
    left = {(one.id, ration): getattr(one, ration) for one in holders for ration in RATIONS}

    def source(one: Character, ration: Ration, borrow: bool) -> Character | None:
        if left[one.id, ration] != 0:
            return one
        richest = max(holders, key=lambda other: left[other.id, ration] or 0)
        return richest if borrow and left[richest.id, ration] else None

    def take(one: Character, ration: Ration, owner: Character) -> None:
        result[one.id].takes.append((ration, owner))
        if rest.rations != "at-hand" and left[owner.id, ration]:
            left[owner.id, ration] -= 1

    for borrow in (False, True):
        for one in resters:
            meal = result[one.id]
            had = [ration for ration, _ in meal.takes]
            first = prefer or fuller_ration(one) or "food"
            either = rest.rations == "either"
            wanted = sorted(RATIONS, key=lambda r: r != first) if either else RATIONS
            found = {r: source(one, r, borrow) for r in wanted if r not in had}
            if either:
                offers = [(r, owner) for r, owner in found.items() if owner]
                if offers and not had:
                    take(one, *offers[0])
                meal.lacks = [] if meal.takes else list(RATIONS)
                continue
            meal.lacks = [ration for ration, owner in found.items() if not owner]
            for ration, owner in found.items():
                if owner and not (all_or_nothing and meal.lacks):
                    take(one, ration, owner)
    return result


def spend(meal: Meal) -> None:
    for ration, owner in meal.takes:
        if carried := getattr(owner, ration):
            setattr(owner, ration, carried - 1)
