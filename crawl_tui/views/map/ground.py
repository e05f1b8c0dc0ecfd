"""The floors and corridors of a measured level, in cells, with what the file leaves out made up."""

from functools import cached_property
from heapq import heappop, heappush

from crawl_tui.content.site import Room
from crawl_tui.views.map import layout
from crawl_tui.views.map.geometry import (
    AROUND,
    SIDES,
    Box,
    Point,
    apart,
    around,
    moved,
    paces,
    union,
)

# The floor of a room with no measurements, and the most that is drawn of one with too many.
PLAIN, WIDEST = (3, 2), 200
# A corridor that has to be made up is sought between rooms this near, and through this many cells.
NEAR, EFFORT = 60, 3000
# How far it may stray from the box round its two rooms.
STRAY = 3
BLOCK = 16


class Ground:
    def __init__(self, rooms: dict[str, Room], joins: list[layout.Link]) -> None:
        self._rooms, self._joins = rooms, joins
        self.bounds: dict[str, Box] = {}
        for place, room in rooms.items():
            if room.cells:
                left, top, right, bottom = around(room.cells)
                self.bounds[place] = _rectangle((left, top), right - left + 1, bottom - top + 1)
            elif room.at:
                wide, tall = room.span or PLAIN
                self.bounds[place] = _rectangle((room.at[0], room.at[1]), wide, tall)
        self._floors: dict[str, set[Point]] = {}
        self._touching: dict[str, list[str]] = {}
        self._tunnels: dict[tuple[str, str], list[Point]] = {}
        if len(self.bounds) < len(rooms):
            self._place_the_rest()

    def floor(self, place: str) -> set[Point]:
        if place not in self._floors:
            box = self.bounds[place]
            cells = {(x, y) for x, y in self._rooms[place].cells if box.holds((x, y))}
            self._floors[place] = cells or set(box.points())
        return self._floors[place]

    @cached_property
    def _corridors(self) -> set[Point]:
        return {(x, y) for _, _, exit_ in self._joins for x, y in exit_.path}

    def _place_the_rest(self) -> None:
        taken = set(self._corridors)
        for box in self.bounds.values():
            taken.update(box.points())

        def is_free(at: Point) -> bool:
            return taken.isdisjoint(_rectangle(at, *PLAIN).grown(2, 2).points())

        finder = layout.Finder(is_free, (3, 2))
        east = union(self.bounds.values()).right
        for place, beside, way in layout.steps(self._rooms, self._joins, list(self.bounds)):
            at = (east + 6, 0)
            if beside:
                box, (dx, dy) = self.bounds[beside], way or (0, 0)
                x = {-1: box.left - 3, 0: box.middle[0] - 1, 1: box.right + 1}[dx]
                y = {-1: box.top - 3, 0: box.middle[1], 1: box.bottom + 2}[dy]
                at = finder.beside((x, y), way)
            box = self.bounds[place] = _rectangle(at, *PLAIN)
            taken.update(box.points())
            east = max(east, box.right)

    def tunnel(self, start: str, end: str) -> list[Point]:
        """The cells of a corridor between two floors, round other rooms, if there is a way."""
        if (start, end) not in self._tunnels:
            near = apart(self.bounds[start][:2], self.bounds[end][:2]) <= NEAR
            self._tunnels[start, end] = self._dig(start, end) if near else []
        return self._tunnels[start, end]

    @cached_property
    def _blocks(self) -> dict[Point, list[str]]:
        """The rooms that touch each square block of cells."""
        blocks: dict[Point, list[str]] = {}
        for place, (left, top, right, bottom) in self.bounds.items():
            for x in range(left // BLOCK, right // BLOCK + 1):
                for y in range(top // BLOCK, bottom // BLOCK + 1):
                    blocks.setdefault((x, y), []).append(place)
        return blocks

    def _rooms_in(self, area: Box) -> set[str]:
        blocks = Box(*(edge // BLOCK for edge in area)).points()
        places = (place for block in blocks for place in self._blocks.get(block, []))
        return {place for place in places if area.meets(self.bounds[place])}

    def rim(self, place: str) -> set[Point]:
        """The cells round a floor, where its walls stand."""
        floor = self.floor(place)
        return {(x + dx, y + dy) for x, y in floor for dx, dy in AROUND} - floor

    def touching(self, place: str) -> list[str]:
        """The rooms whose floors run on from this one's, with no cell between for a wall."""
        if place not in self._touching:
            near = sorted(self._rooms_in(self.bounds[place].grown(1, 1)) - {place})
            rim = self.rim(place) if near else set()
            self._touching[place] = [
                other for other in near if not rim.isdisjoint(self.floor(other))
            ]
        return self._touching[place]

    def threshold(self, place: str, other: str) -> list[Point]:
        """The first cell of the other's floor, in the middle of where the two meet, if they do."""
        if other not in self.touching(place):
            return []
        beside = {moved(cell, side) for cell in self.floor(place) for side in SIDES}
        cells = sorted(beside & self.floor(other))
        return cells[len(cells) // 2 :][:1]

    def _mouth(self, place: str, other: str) -> Point:
        """From the middle to a room straight ahead; else from a corner, out of that one's way."""
        box, far = self.bounds[place], self.bounds[other]
        ahead = (box.left <= far.right and far.left <= box.right) or (
            box.top <= far.bottom and far.top <= box.bottom
        )
        aim = box.middle if ahead else far.middle
        return min(self.floor(place), key=lambda at: (paces(at, aim), at))

    def _dig(self, start: str, end: str) -> list[Point]:
        area = union((self.bounds[start], self.bounds[end])).grown(STRAY, STRAY)
        solid: set[Point] = set()
        for place in self._rooms_in(area.grown(1, 1)) - {start, end}:
            solid.update(self.bounds[place].grown(1, 1).points())
        here, there = self.floor(start), self.floor(end)
        walls = {*self.bounds[start].grown(1, 1).points(), *self.bounds[end].grown(1, 1).points()}
        walls -= here | there
        first, goal = self._mouth(start, end), self._mouth(end, start)
        came: dict[Point, Point] = {}
        queue = [(0, 0, first, first)]
        while queue and len(came) < EFFORT:
            _, cost, cell, before = heappop(queue)
            if cell in came:
                continue
            came[cell] = before
            if cell in there:
                path = [before]
                while came[path[-1]] not in here:
                    path.append(came[path[-1]])
                return path[::-1]
            for step in SIDES:
                to = moved(cell, step)
                if to not in came and area.holds(to):
                    # Bends cost a little; running along a wall or through a room costs much.
                    price = cost + 1
                    if moved(before, step) != cell:
                        price += 1
                    if to in walls:
                        price += 4
                    if to in solid:
                        price += 30
                    heappush(queue, (price + paces(to, goal), price, to, cell))
        return []


def _rectangle(at: Point, wide: int, tall: int) -> Box:
    wide, tall = min(max(1, wide), WIDEST), min(max(1, tall), WIDEST)
    return Box(*at, at[0] + wide - 1, at[1] + tall - 1)
