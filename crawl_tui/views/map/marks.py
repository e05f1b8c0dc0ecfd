"""The signs on the map. Each reads by its shape, and is one column wide."""

from typing import Literal, NamedTuple

from crawl_tui.views.map.geometry import EAST, NORTH, SOUTH, WEST

Meaning = Literal[
    "rock",
    "floor",
    "wall",
    "passage",
    "unexplored",
    "here",
    "picked",
    "label",
    "faint label",
    "party",
    "group",
    "light",
    "door",
    "barrier",
    "secret",
    "onward",
    "stairs",
]


class Mark(NamedTuple):
    glyph: str
    meaning: Meaning
    legend: str


PARTY = Mark("@", "party", "party")
GROUP = Mark("&", "group", "other group")
LIT = Mark("*", "light", "dropped light")
UNLIT = Mark("°", "door", "dropped light, out")
ONWARD = Mark("?", "onward", "not taken")
UNMAPPED = Mark("~", "door", "not mapped")
FAR = Mark("»", "stairs", "leads to")
WAY_OUT = Mark("⌂", "stairs", "way out")
UP = Mark("▲", "stairs", "up")
DOWN = Mark("▼", "stairs", "down")
SECRET = Mark("S", "secret", "secret")
UNFOUND = Mark("s", "secret", "secret, unfound")
DOORS = {
    "closed": Mark("+", "door", "door"),
    "open": Mark("/", "door", "open door"),
    "stuck": Mark("%", "barrier", "stuck"),
    "locked": Mark("L", "barrier", "locked"),
    "sealed": Mark("X", "barrier", "sealed"),
    "spiked": Mark("!", "barrier", "spiked"),
}
ONE_WAY = {
    step: Mark(glyph, "barrier", "one-way")
    for step, glyph in {EAST: "→", WEST: "←", NORTH: "↑", SOUTH: "↓"}.items()
}
UNEXPLORED = Mark("╌", "unexplored", "unexplored")
UNTRODDEN = Mark("░", "unexplored", "unexplored")

_ALL = (
    *(PARTY, GROUP, LIT, UNLIT, ONWARD, UNMAPPED, WAY_OUT, UP, DOWN, FAR),
    *DOORS.values(),
    *(SECRET, UNFOUND),
    *ONE_WAY.values(),
    *(UNEXPLORED, UNTRODDEN),
)


def dimmed(mark: Mark) -> Mark:
    return mark._replace(meaning="faint label")


def legend(used: set[Mark]) -> list[Mark]:
    """The marks that were used, in a fixed order. Those that say the same share an entry."""
    entries: dict[str, Mark] = {}
    for mark in _ALL:
        if mark in used or dimmed(mark) in used:
            before = entries[mark.legend].glyph if mark.legend in entries else ""
            entries[mark.legend] = mark._replace(glyph=before + mark.glyph)
    return list(entries.values())
