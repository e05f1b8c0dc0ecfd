"""A character's sheet as text: each value read from what a referee types, and written back."""

import re
from typing import NamedTuple, get_args

from crawl_tui.content.campaign import Size
from crawl_tui.content.rules import RuleSet
from crawl_tui.dice.notation import parse
from crawl_tui.engine.core.play import Play, Refusal
from crawl_tui.engine.party import health, traits
from crawl_tui.engine.state import Character, Injury, Item
from crawl_tui.words import fold, nearest

STATUSES = ("active", "unconscious", "dying", "dead", "trapped", "surface", "benched")
SHARE = re.compile(r"[0-9]{1,2}(\.[0-9]{1,3})?|\.[0-9]{1,3}")
_MOST = 1_000_000_000


class Number(NamedTuple):
    least: int = 0
    optional: bool = True


_NUMBERS = {
    "hp": Number(-_MOST),
    "max_hp": Number(),
    "armour": Number(-100),
    "attack": Number(-100, optional=False),
    "speed": Number(),
    "food": Number(),
    "water": Number(),
    "spell_slots": Number(optional=False),
    "max_spell_slots": Number(optional=False),
    "fatigue": Number(optional=False),
    "darkvision": Number(optional=False),
    "search": Number(),
    "save": Number(-100),
    "xp": Number(optional=False),
    "coin": Number(optional=False),
}
_OTHERS = ("name", "role", "weapon", "damage", "items", "wounds", "conditions", "status", "size")
_ALIASES = {
    "ac": "armour",
    "armor": "armour",
    "max": "max_hp",
    "maxhp": "max_hp",
    "slots": "spell_slots",
    "max_slots": "max_spell_slots",
    "class": "role",
    "gp": "coin",
}


def keys(rules: RuleSet) -> list[str]:
    return [*_NUMBERS, *rules.abilities.names, *_OTHERS, "hireling", "share", "notes"]


def key_for(rules: RuleSet, typed: str) -> str:
    key = fold(typed).replace("-", "_")
    key = _ALIASES.get(key, key)
    if key not in keys(rules):
        raise Refusal(f'A sheet has no "{typed}"{nearest(key, keys(rules))}')
    return key


def shown(rules: RuleSet, character: Character, key: str) -> str:
    """The value as `write` would read it. What is not tracked is empty."""
    if key in rules.abilities.names:
        return str(traits.score(rules, character, key))
    match key:
        case "items":
            return ", ".join(map(traits.shown_item, character.items))
        case "wounds":
            return ", ".join(wound.name for wound in character.wounds)
        case "conditions":
            return ", ".join(character.conditions)
        case "status":
            return traits.status(character)
        case "hireling":
            return "yes" if character.hireling else "no"
        case "share":
            return "" if character.share is None else f"{character.share:g}"
    value = getattr(character, key)
    return "" if value is None else str(value)


def write(play: Play, character: Character, key: str, text: str, change: int = 0) -> None:
    """Set a value; with `change` 1 or -1, add the text to it or take it away."""
    rules = play.rules
    if key in _NUMBERS or key in rules.abilities.names:
        _write_number(play, character, key, text, change)
        return
    if key in ("items", "wounds", "conditions"):
        _write_list(rules, character, key, text, change)
        return
    if change:
        raise Refusal(f"Nothing can be added to {key} or taken from it; use {key}=.")
    match key:
        case "name":
            character.name = valid_name(play, text, character.id)
        case "damage":
            character.damage = parse(text).text if text else ""
        case "status":
            _write_status(play, character, _one_of(key, text, STATUSES))
        case "size":
            setattr(character, key, _one_of(key, text or "medium", get_args(Size)))
        case "hireling":
            answer = _one_of(key, text or "no", ("yes", "no", "true", "false"))
            character.hireling = answer in ("yes", "true")
        case "share":
            if text and not SHARE.fullmatch(text):
                raise Refusal(f'A share is a number like 1 or 0.5, not "{text}".')
            character.share = float(text) if text else None
        case _:
            setattr(character, key, text)


def valid_name(play: Play, name: str, own_id: str = "") -> str:
    if not 1 <= len(name) <= 200:
        raise Refusal("A character needs a name, of 200 characters at most.")
    if any(
        fold(character.name) == fold(name) and character.id != own_id
        for character in play.state.party.values()
    ):
        raise Refusal(f'There is already a character called "{name}".')
    return name


def part_with(character: Character, typed: str) -> Item:
    """Take off the sheet the first item whose name begins so."""
    for index, item in enumerate(character.items):
        if fold(item.name).startswith(fold(typed)):
            return character.items.pop(index)
    raise Refusal(
        f'{character.name} has no "{typed}"{nearest(typed, [item.name for item in character.items])}'
    )


def _one_of(key: str, text: str, choices: tuple[str, ...]) -> str:
    if fold(text) not in choices:
        raise Refusal(f'"{text}" is no value for {key}{nearest(text, choices)}')
    return fold(text)


def _write_number(play: Play, character: Character, key: str, text: str, change: int) -> None:
    rules = play.rules
    kind = _NUMBERS.get(key, Number(-100, optional=False))
    if key == "hp" and "/" in text and not change:
        text, _, most = text.partition("/")
        _write_number(play, character, "max_hp", most, 0)
    value: int | None
    if fold(text) in ("", "none"):
        value = None if kind.optional else 0 if key in _NUMBERS else rules.abilities.usual
    elif re.fullmatch(r"[-+−]?[0-9]{1,10}", text := text.replace(",", "")):
        value = int(text.replace("−", "-"))
    elif re.match(r"[0-9]*[dD][0-9%]", text):
        value = play.roll("sheets", f"{character.name}'s {key}", text, "player")
    else:
        raise Refusal(f'{key} takes a whole number, not "{text}".')
    if change and value is not None:
        value = int(shown(rules, character, key) or 0) + change * value
    if value is not None and not kind.least <= value <= _MOST:
        raise Refusal(f"{key} can't be {value:,}: it goes from {kind.least:,} to {_MOST:,}.")
    if key not in _NUMBERS:
        if rules.abilities.most is not None and (value or 0) > rules.abilities.most:
            play.forbid(rules.save.rule, f"An ability is +{rules.abilities.most} at most.")
        character.abilities[key] = value or 0
        character.drained.pop(key, None)
        return
    setattr(character, key, value)
    if key in ("hp", "max_hp"):
        if value is None:
            character.hp = character.max_hp = None
        elif character.max_hp is None:
            character.max_hp = max(1, value)
        elif character.hp is None or (key == "max_hp" and character.hp > value):
            character.hp = value
    elif key == "spell_slots":
        character.max_spell_slots = max(character.max_spell_slots, character.spell_slots)
    elif key == "max_spell_slots":
        character.spell_slots = min(character.spell_slots, character.max_spell_slots)


def _write_list(rules: RuleSet, character: Character, key: str, text: str, change: int) -> None:
    names = _split(text)
    if change:
        had = _split(shown(rules, character, key))
        for name in names if change < 0 else ():
            match = next((mine for mine in had if fold(mine).startswith(fold(name))), None)
            if match is None:
                raise Refusal(f'{character.name} has no "{name}"{nearest(name, had)}')
            had.remove(match)
        names = had + names if change > 0 else had
    if key == "items":
        character.items = [traits.read_item(name) for name in names]
    elif key == "conditions":
        character.conditions = list({fold(name): name for name in names}.values())
    else:
        table = {
            fold(wound.name): Injury(wound.name, wound.slots, wound.text, wound.dis)
            for wound in rules.harm.wounds
        }
        table |= {fold(wound.name): wound for wound in character.wounds}
        character.wounds = [table.get(fold(name), Injury(name)) for name in names]


def _split(text: str) -> list[str]:
    """At the commas that are not in brackets."""
    return [part.strip() for part in re.split(r",(?![^()]*\))", text) if part.strip()]


def _write_status(play: Play, character: Character, status: str) -> None:
    outside = play.state.groups[character.group].outside
    match status:
        case "active":
            character.health, character.where = "well", "surface" if outside else "below"
        case "unconscious" | "dying" | "dead":
            health.become(play, character, status)
        case "trapped" | "surface" | "benched":
            character.where = status
