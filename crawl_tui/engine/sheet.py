"""A character's sheet as text: each value read from what a referee types, and written back."""

import re
from typing import NamedTuple, get_args

from crawl_tui.content.campaign import Size
from crawl_tui.content.rules import RuleSet
from crawl_tui.dice.notation import parse
from crawl_tui.engine import character, harm
from crawl_tui.engine.play import Play, Refusal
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


def shown(rules: RuleSet, one: Character, key: str) -> str:
    """The value as `write` would read it. What is not tracked is empty."""
    if key in rules.abilities.names:
        return str(character.score(rules, one, key))
    match key:
        case "items":
            return ", ".join(map(character.shown_item, one.items))
        case "wounds":
            return ", ".join(wound.name for wound in one.wounds)
        case "conditions":
            return ", ".join(one.conditions)
        case "status":
            return character.status(one)
        case "hireling":
            return "yes" if one.hireling else "no"
        case "share":
            return "" if one.share is None else f"{one.share:g}"
    value = getattr(one, key)
    return "" if value is None else str(value)


def write(play: Play, one: Character, key: str, text: str, change: int = 0) -> None:
    """Set a value; with `change` 1 or -1, add the text to it or take it away."""
    rules = play.rules
    if key in _NUMBERS or key in rules.abilities.names:
        _write_number(play, one, key, text, change)
        return
    if key in ("items", "wounds", "conditions"):
        _write_list(rules, one, key, text, change)
        return
    if change:
        raise Refusal(f"Nothing can be added to {key} or taken from it; use {key}=.")
    match key:
        case "name":
            one.name = valid_name(play, text, one.id)
        case "damage":
            one.damage = parse(text).text if text else ""
        case "status":
            _write_status(play, one, _one_of(key, text, STATUSES))
        case "size":
            setattr(one, key, _one_of(key, text or "medium", get_args(Size)))
        case "hireling":
            answer = _one_of(key, text or "no", ("yes", "no", "true", "false"))
            one.hireling = answer in ("yes", "true")
        case "share":
            if text and not SHARE.fullmatch(text):
                raise Refusal(f'A share is a number like 1 or 0.5, not "{text}".')
            one.share = float(text) if text else None
        case _:
            setattr(one, key, text)


def valid_name(play: Play, name: str, own_id: str = "") -> str:
    if not 1 <= len(name) <= 200:
        raise Refusal("A character needs a name, of 200 characters at most.")
    if any(fold(o.name) == fold(name) and o.id != own_id for o in play.state.party.values()):
        raise Refusal(f'There is already a character called "{name}".')
    return name


def part_with(one: Character, typed: str) -> Item:
    """Take off the sheet the first item whose name begins so."""
    for index, item in enumerate(one.items):
        if fold(item.name).startswith(fold(typed)):
            return one.items.pop(index)
    raise Refusal(f'{one.name} has no "{typed}"{nearest(typed, [x.name for x in one.items])}')


def _one_of(key: str, text: str, choices: tuple[str, ...]) -> str:
    if fold(text) not in choices:
        raise Refusal(f'"{text}" is no value for {key}{nearest(text, choices)}')
    return fold(text)


def _write_number(play: Play, one: Character, key: str, text: str, change: int) -> None:
    rules = play.rules
    kind = _NUMBERS.get(key, Number(-100, optional=False))
    if key == "hp" and "/" in text and not change:
        text, _, most = text.partition("/")
        _write_number(play, one, "max_hp", most, 0)
    value: int | None
    if fold(text) in ("", "none"):
        value = None if kind.optional else 0 if key in _NUMBERS else rules.abilities.usual
    elif re.fullmatch(r"[-+−]?[0-9]{1,10}", text := text.replace(",", "")):
        value = int(text.replace("−", "-"))
    elif re.match(r"[0-9]*[dD][0-9%]", text):
        value = play.roll("sheets", f"{one.name}'s {key}", text, "player")
    else:
        raise Refusal(f'{key} takes a whole number, not "{text}".')
    if change and value is not None:
        value = int(shown(rules, one, key) or 0) + change * value
    if value is not None and not kind.least <= value <= _MOST:
        raise Refusal(f"{key} can't be {value:,}: it goes from {kind.least:,} to {_MOST:,}.")
    if key not in _NUMBERS:
        if rules.abilities.most is not None and (value or 0) > rules.abilities.most:
            play.forbid(rules.save.rule, f"An ability is +{rules.abilities.most} at most.")
        one.abilities[key] = value or 0
        one.drained.pop(key, None)
        return
    setattr(one, key, value)
    if key in ("hp", "max_hp"):
        if value is None:
            one.hp = one.max_hp = None
        elif one.max_hp is None:
            one.max_hp = max(1, value)
        elif one.hp is None or (key == "max_hp" and one.hp > value):
            one.hp = value
    elif key == "spell_slots":
        one.max_spell_slots = max(one.max_spell_slots, one.spell_slots)
    elif key == "max_spell_slots":
        one.spell_slots = min(one.spell_slots, one.max_spell_slots)


def _write_list(rules: RuleSet, one: Character, key: str, text: str, change: int) -> None:
    names = _split(text)
    if change:
        had = _split(shown(rules, one, key))
        for name in names if change < 0 else ():
            match = next((mine for mine in had if fold(mine).startswith(fold(name))), None)
            if match is None:
                raise Refusal(f'{one.name} has no "{name}"{nearest(name, had)}')
            had.remove(match)
        names = had + names if change > 0 else had
    if key == "items":
        one.items = [character.read_item(name) for name in names]
    elif key == "conditions":
        one.conditions = list({fold(name): name for name in names}.values())
    else:
        table = {fold(w.name): Injury(w.name, w.slots, w.text, w.dis) for w in rules.harm.wounds}
        table |= {fold(wound.name): wound for wound in one.wounds}
        one.wounds = [table.get(fold(name), Injury(name)) for name in names]


def _split(text: str) -> list[str]:
    """At the commas that are not in brackets."""
    return [part.strip() for part in re.split(r",(?![^()]*\))", text) if part.strip()]


def _write_status(play: Play, one: Character, status: str) -> None:
    outside = play.state.groups[one.group].outside
    match status:
        case "active":
            one.health, one.where = "well", "surface" if outside else "below"
        case "unconscious" | "dying" | "dead":
            harm.become(play, one, status)
        case "trapped" | "surface" | "benched":
            one.where = status
