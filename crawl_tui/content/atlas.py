"""All the rooms of a campaign by place id ("site/room"), and the ways between them."""

from collections import Counter
from typing import NamedTuple

from crawl_tui.content.site import OUTSIDE, Exit, Room, Site

_PAIRS = (
    ("north", "south"),
    ("east", "west"),
    ("northeast", "southwest"),
    ("northwest", "southeast"),
    ("up", "down"),
    ("in", "out"),
)
OPPOSITE = {a: b for pair in _PAIRS for a, b in (pair, pair[::-1])}


class Way(NamedTuple):
    """An exit as seen from one side. Both sides have the same `key`, which outlasts a reload."""

    key: str
    to: str
    way: str
    exit: Exit


def room_id(place: str) -> str:
    return place.partition("/")[2]


def site_id(place: str) -> str:
    return place.partition("/")[0]


def target(site: str, to: str) -> str:
    return to if to == OUTSIDE or "/" in to else f"{site}/{to}"


def _plainness(exit_: Exit) -> tuple[bool, ...]:
    return not exit_.secret, exit_.door == "open", exit_.trap is None, not exit_.name


class Atlas:
    def __init__(self, sites: dict[str, Site]) -> None:
        self.sites = sites
        self.rooms: dict[str, Room] = {
            f"{key}/{number}": room
            for key, site in sites.items()
            for number, room in site.rooms.items()
        }
        self._ways: dict[str, list[Way]] = {}
        self._leading_to: dict[str, list[tuple[str, Exit]]] = {}
        for place, room in self.rooms.items():
            site = site_id(place)
            for exit_ in room.exits:
                self._leading_to.setdefault(target(site, exit_.to), []).append((place, exit_))

    def entrance(self, site: str) -> str:
        return f"{site}/{self.sites[site].entrance or next(iter(self.sites[site].rooms), '')}"

    def title(self, place: str) -> str:
        """ "31 Drowned Chapel". An id that is a word stands in for a missing name."""
        number, name = room_id(place), self.rooms[place].name
        return f"{number} {name}" if name and any(map(str.isdigit, number)) else name or number

    def ways(self, place: str) -> list[Way]:
        if place not in self._ways:
            self._ways[place] = self._find_ways(place) if place in self.rooms else []
        return self._ways[place]

    def _find_ways(self, place: str) -> list[Way]:
        """Where two rooms each list the other, the first with the first are one and the same."""
        theirs: dict[str, Way] = {}
        seen: Counter[str] = Counter()

        def key(other: str) -> str:
            seen[other] += 1
            return f"{'>'.join(sorted((place, other)))}>{seen[other]}"

        for other, exit_ in self._leading_to.get(place, []):
            if not exit_.one_way and other != place:
                way = Way(key(other), other, exit_.back or OPPOSITE.get(exit_.way, ""), exit_)
                theirs[way.key] = way
        seen.clear()
        ways = []
        for n, exit_ in enumerate(self.rooms[place].exits):
            to = target(site_id(place), exit_.to)
            way = Way(f"{place}>>{to}>{n}" if exit_.one_way else key(to), to, exit_.way, exit_)
            if twin := theirs.pop(way.key, None):
                both = [exit_, twin.exit] if place < to else [twin.exit, exit_]
                way = way._replace(way=way.way or twin.way, exit=min(both, key=_plainness))
            ways.append(way)
        return ways + list(theirs.values())
