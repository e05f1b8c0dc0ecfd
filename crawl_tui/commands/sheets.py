"""The keys of a sheet, and their values read from what a referee types."""

import re
from typing import TypeVar, get_args

from crawl_tui.content.campaign import Size
from crawl_tui.content.rules import RuleSet
from crawl_tui.dice.notation import parse
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.party.sheet import (
    NUMBERS,
    AnyChange,
    CoinChange,
    How,
    ItemsChange,
    NamesChange,
    NumberChange,
    PlainChange,
    Status,
    StatusChange,
)
from crawl_tui.notation.items import read_items, split_list
from crawl_tui.notation.money import Money
from crawl_tui.words import fold, nearest

SHARE = re.compile(r"[0-9]{1,2}(\.[0-9]{1,3})?|\.[0-9]{1,3}")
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
    return [*NUMBERS, "coin", *rules.abilities.names, *_OTHERS, "hireling", "share", "notes"]


def read_changes(rules: RuleSet, typed_key: str, text: str, how: How = "set") -> list[AnyChange]:
    key = fold(typed_key).replace("-", "_")
    key = _ALIASES.get(key, key)
    if key not in keys(rules):
        raise Refusal(f'A sheet has no "{typed_key}"{nearest(key, keys(rules))}')
    if key == "hp" and "/" in text and how == "set":
        now, _, most = text.partition("/")
        return [_number("max_hp", most, how), _number("hp", now, how)]
    if key in NUMBERS or key in rules.abilities.names:
        return [_number(key, text, how)]
    if key == "coin":
        return [CoinChange(key, Money(_number(key, text, how).value or 0), how)]
    if key == "items":
        return [ItemsChange(key, read_items(text), how)]
    if key in ("wounds", "conditions"):
        return [NamesChange(key, split_list(text), how)]
    if how != "set":
        raise Refusal(f"Nothing can be added to {key} or taken from it; use {key}=.")
    if key == "status":
        return [StatusChange(key, _one_of(key, text, get_args(Status)))]
    return [PlainChange(key, _plain_value(key, text))]


def _number(key: str, text: str, how: How) -> NumberChange:
    text = text.replace(",", "")
    if fold(text) in ("", "none"):
        return NumberChange(key, how=how)
    if re.fullmatch(r"[-+−]?[0-9]{1,10}", text):
        return NumberChange(key, int(text.replace("−", "-")), how=how)
    if re.match(r"[0-9]*[dD][0-9%]", text):
        return NumberChange(key, dice=parse(text).text, how=how)
    raise Refusal(f'{key} takes a whole number, not "{text}".')


def _plain_value(key: str, text: str) -> str | bool | float | None:
    match key:
        case "damage":
            return parse(text).text if text else ""
        case "size":
            return str(_one_of(key, text or "medium", get_args(Size)))
        case "hireling":
            return _one_of(key, text or "no", ("yes", "no", "true", "false")) in ("yes", "true")
        case "share":
            if text and not SHARE.fullmatch(text):
                raise Refusal(f'A share is a number like 1 or 0.5, not "{text}".')
            return float(text) if text else None
    return text


Word = TypeVar("Word", bound=str)


def _one_of(key: str, text: str, choices: tuple[Word, ...]) -> Word:
    for choice in choices:
        if choice == fold(text):
            return choice
    raise Refusal(f'"{text}" is no value for {key}{nearest(text, choices)}')
