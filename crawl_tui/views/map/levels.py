"""The levels of a site as one audience may see them, each laid out when it is first wanted."""

from functools import lru_cache

from crawl_tui.content.atlas import Atlas, site_id
from crawl_tui.content.site import Room
from crawl_tui.views.map import layout
from crawl_tui.views.map.chart import Chart
from crawl_tui.views.map.geometry import Box, Point
from crawl_tui.views.map.knowledge import Knowledge
from crawl_tui.views.map.sheet import BLANK, Square


@lru_cache(maxsize=4)
def _rooms_by_level(atlas: Atlas, site: str) -> dict[int, dict[str, Room]]:
    levels: dict[int, dict[str, Room]] = {}
    for number, room in atlas.sites[site].rooms.items():
        levels.setdefault(room.level, {})[f"{site}/{number}"] = room
    return levels


@lru_cache(maxsize=8)
def _chart(atlas: Atlas, site: str, level: int) -> Chart:
    rooms = _rooms_by_level(atlas, site)[level]
    joins = layout.links(site, rooms)
    if any(room.cells or (room.at and room.span) for room in rooms.values()):
        from crawl_tui.views.map.survey import Survey

        return Survey(atlas, rooms, joins)
    from crawl_tui.views.map.sketch import Sketch

    return Sketch(atlas, rooms, joins)


def numbers(known: Knowledge, site: str) -> list[int]:
    """The levels with a room to show, from the top."""
    levels = _rooms_by_level(known.atlas, site)
    return sorted(number for number, rooms in levels.items() if any(map(known.shows, rooms)))


class Level:
    """One that has a room to show."""

    def __init__(self, known: Knowledge, site: str, number: int) -> None:
        self.known, self.site, self.number = known, site, number
        self.chart = _chart(known.atlas, site, number)
        rooms = self.chart.rooms
        self.rooms = list(filter(known.shows, rooms) if known.players else rooms)
        # Only what is shown counts, with a margin for stubs.
        self.extent = self.chart.box(*self.rooms).grown(3, 1)

    @classmethod
    def of(cls, known: Knowledge, place: str) -> "Level":
        return cls(known, site_id(place), known.atlas.rooms[place].level)

    def landing_from(self, old: "Level") -> str:
        """The room to look at on coming from another level: the party's, or where stairs lead."""
        if self.known.last in self.chart.rooms:
            return self.known.last
        for place in self.rooms:
            ends = [passage.way.to for passage in self.known.passages(place)]
            if any(end in old.chart.rooms and self.known.shows(end) for end in ends):
                return place
        return ""

    def middle_of(self, place: str) -> Point:
        """Of a room shown here, or else of the first that is."""
        shown = place in self.chart.rooms and self.known.shows(place)
        return self.chart.box(place if shown else self.rooms[0]).middle

    def window(self, middle: Point, width: int, height: int) -> Box:
        """As near to that middle as wastes no space. What fits whole is centred."""
        left = _start(middle[0], width, self.extent.left, self.extent.right)
        top = _start(middle[1], height, self.extent.top, self.extent.bottom)
        return Box(left, top, left + width - 1, top + height - 1)

    def picture(self, window: Box, picked: str = "") -> list[list[Square]]:
        squares = self.chart.draw(self.known, window, picked).squares
        columns = range(window.left, window.right + 1)
        rows = range(window.top, window.bottom + 1)
        return [[squares.get((x, y), BLANK) for x in columns] for y in rows]


def _start(middle: int, size: int, low: int, high: int) -> int:
    if high - low < size:
        return low - (size - 1 - (high - low)) // 2
    return max(low, min(middle - (size - 1) // 2, high - size + 1))


def opening(known: Knowledge) -> Level | None:
    """The party's level. Outside, the one that it left by, or failing that the first mapped."""
    if known.last not in known.atlas.rooms:
        return None
    if known.shows(known.last):
        return Level.of(known, known.last)
    site = site_id(known.last)
    shown, left_by = numbers(known, site), known.atlas.rooms[known.last].level
    if not shown:
        return None
    return Level(known, site, left_by if left_by in shown else shown[0])
