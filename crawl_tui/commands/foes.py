"""Creatures typed in on the spot: "6 beastmen, hp 1d8, ac 13"."""

import re

import msgspec

from crawl_tui.commands.cursor import Words
from crawl_tui.dice.notation import parse
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.notation.stat_block import StatBlock
from crawl_tui.words import fold

_STATS = {"hp": "hp", "ac": "armour", "armour": "armour", "armor": "armour", "attack": "attack"}
_STATS |= {"damage": "damage", "dmg": "damage", "morale": "morale", "ml": "morale"}
_STAT = re.compile(
    rf"(?:^|[\s,;]+)({'|'.join(_STATS)})[\s=:]+([-+]?[0-9d][0-9d+x-]*)", re.IGNORECASE
)


def foes(words: Words) -> tuple[str, StatBlock | None]:
    """Who they are, and the keys of a creature that were given."""
    text = words.text()
    stats: dict[str, str | int] = {}
    for found in _STAT.finditer(text):
        key, value = _STATS[fold(found[1])], found[2]
        if key in ("hp", "damage"):
            stats[key] = parse(value).text
        elif re.fullmatch(r"[-+]?[0-9]{1,3}", value):
            stats[key] = int(value)
        else:
            raise Refusal(f'{found[1]} takes a whole number, not "{value}".')
    return _STAT.sub("", text).strip(" ,;")[:200], msgspec.convert(
        stats, StatBlock
    ) if stats else None
