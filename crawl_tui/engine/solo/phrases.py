"""Matching a player's own words, generously, against a secret's verbs and nouns."""

import re
from collections.abc import Iterable
from functools import cache

from crawl_tui.words import fold

_ALIKE = (
    "push press shove depress lean nudge poke prod",
    "pull tug yank haul draw heave",
    "turn twist rotate spin wind crank swivel",
    "move shift slide drag roll swing",
    "lift raise hoist pry prise lever",
    "look examine inspect search study check investigate probe peer feel explore rummage rifle",
    "take grab pocket loot collect",
    "knock tap rap bang thump sound",
    "break smash shatter crack strike hit bash kick",
    "pray worship kneel knelt bow revere beg",
    "say said speak tell call shout whisper recite chant sing hum ask name",
    "pour fill spill splash wet sprinkle",
    "put place set lay insert offer give feed drop leave",
    "light burn kindle ignite heat warm",
    "douse snuff extinguish quench darken",
    "open unlock unfasten unlatch",
    "touch stroke rub hold grasp wipe brush clean polish",
    "dig scrape scratch excavate",
    "read decipher translate",
    "climb scale mount",
    "drink sip taste",
    "ring toll",
    "statue idol effigy figure sculpture",
    "altar shrine",
    "floor ground flagstone tile",
    "ceiling roof",
    "pool basin fountain",
    "chest coffer box",
    "coffin sarcophagus casket",
    "painting mural fresco picture",
    "tapestry curtain hanging",
    "pillar column",
    "bookcase bookshelf shelf shelves",
    "screen monitor display",
    "console terminal keyboard",
)
_FILLER = {"a", "an", "the", "of", "to", "at", "on", "in", "with", "and", "secret", "hidden"}
# For a secret that names no verbs, such as one from an imported map.
PROBING = ("look", "push", "pull", "knock", "move", "lift", "touch", "turn", "open")
DISARMING = (*PROBING, "cut", "disarm", "disable", "jam", "block", "avoid", "step", "duck")


def _stem(word: str) -> str:
    for ending in ("ing", "ed", "es", "s"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            break
    return re.sub(r"(.)\1$", r"\1", word.removesuffix("e"))


def stems(text: str) -> list[str]:
    return [_stem(word) for word in re.findall(r"\w+", fold(text)) if word not in _FILLER]


@cache
def _families() -> list[set[str]]:
    return [set(stems(words)) for words in _ALIKE]


def _same(typed: str, meant: str) -> bool:
    """The same word, one that is alike, or a slip of the finger in a long one."""
    from difflib import SequenceMatcher

    if typed == meant or any({typed, meant} <= family for family in _families()):
        return True
    return min(len(typed), len(meant)) >= 5 and SequenceMatcher(None, typed, meant).ratio() >= 0.8


def mentions(text: str, phrases: Iterable[str]) -> bool:
    """Whether the text has any word of any of the phrases."""
    typed = set(stems(text)[:60])
    return any(
        _same(word, meant) for phrase in phrases for meant in stems(phrase) for word in typed
    )


def has(text: str, words: str) -> bool:
    """Whether the text has one of these very words, in any ending."""
    return not set(stems(words)).isdisjoint(stems(text))
