"""A character as the party pane and the JSON show one. Sheets hold no secrets."""

from crawl_tui.content.campaign import Content
from crawl_tui.content.rules import Sight
from crawl_tui.engine import character, sight
from crawl_tui.engine.state import Character, State
from crawl_tui.views.scene import Member
from crawl_tui.words import signed


def member(state: State, content: Content, one: Character) -> Member:
    rules, group = content.rules, state.groups[one.group]
    status = character.status(one)
    conditions = list(one.conditions)
    if character.encumbered(rules, one) and not character.has(one, character.ENCUMBERED):
        conditions.append(character.ENCUMBERED)
    if one.health not in ("well", status):
        conditions.insert(0, one.health)
    return Member(
        id=one.id,
        name=one.name,
        hp=one.hp,
        max_hp=one.max_hp,
        status=status,
        food=one.food,
        water=one.water,
        fatigue=one.fatigue,
        wounds=[wound.name for wound in one.wounds],
        conditions=conditions,
        role=one.role,
        hireling=one.hireling,
        armour=one.armour,
        speed=rules.movement.speed if one.speed is None else one.speed,
        spell_slots=one.spell_slots,
        max_spell_slots=one.max_spell_slots,
        slots_used=character.slots_used(rules, one),
        slots=character.capacity(rules, one),
        abilities={name: character.score(rules, one, name) for name in rules.abilities.names},
        items=[character.shown_item(item) for item in one.items],
        xp=one.xp,
        coin=one.coin,
        sees=sight.seen_by(one, sight.level(state, content, group)),
        penalties=penalties(sight.effects(state, content, group, one))
        if status == "active"
        else [],
    )


def penalties(effects: Sight) -> list[str]:
    """In few words, the worst first. Each ends with its rule."""
    found = []
    if effects.melee:
        found.append(f"{signed(effects.melee)} all")
    elif effects.ranged:
        found.append(f"{signed(effects.ranged)} ranged")
    found += ["DIS melee"] * effects.melee_dis + ["no ranged"] * effects.no_ranged
    return [f"{text} {effects.rule}".strip() for text in found]
