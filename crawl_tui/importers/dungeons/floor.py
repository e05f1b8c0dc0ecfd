"""A grid of floor cells and doors, divided into places and the links between them.

A plain corridor between two rooms is a link. One that branches, or has two doors or a secret one,
is a place of its own, so that every door of the map is exactly one exit.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from crawl_tui.content.site import Exit, Room

Cell = tuple[int, int]
COMPASS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}
MOST_CELLS = 250_000
# A maze is cut into stretches that have about this many ways on, or this many cells.
_STRETCH_WAYS = 4
_STRETCH_CELLS = 80


@dataclass(eq=False)
class Place:
    """A passage has no `key` until the site is put together."""

    cells: set[Cell]
    room: Room
    key: str = ""
    passage: bool = False


@dataclass
class Door:
    """It joins the cells on either side along `step`. `notes` are for the referee."""

    step: Cell
    exit: Exit
    notes: str = ""

    @property
    def weight(self) -> tuple[bool, ...]:
        """Where only one of two doors can be kept, it is the heavier."""
        exit_ = self.exit
        return exit_.secret, exit_.door == "locked", exit_.door != "open", exit_.trap is not None


@dataclass
class Link:
    """`cells` run from the floor of `start` to the floor of `end`, and include both."""

    start: Place
    end: Place
    cells: list[Cell]
    door: Door | None = None
    door_at: Cell | None = None

    def turned(self) -> "Link":
        return Link(self.end, self.start, self.cells[::-1], self.door, self.door_at)


def beside(cell: Cell) -> Iterator[Cell]:
    return ((cell[0] + x, cell[1] + y) for x, y in COMPASS)


def sides(cell: Cell, step: Cell) -> tuple[Cell, Cell]:
    return (cell[0] - step[0], cell[1] - step[1]), (cell[0] + step[0], cell[1] + step[1])


def flood(start: Cell, cells: Collection[Cell]) -> dict[Cell, Cell]:
    """Each cell that can be reached, nearest first, with the cell before it."""
    before = {start: start}
    queue = [start]
    for cell in queue:
        for other in beside(cell):
            if other in cells and other not in before:
                before[other] = cell
                queue.append(other)
    return before


@dataclass
class Floor:
    rooms: list[Place]
    corridors: set[Cell]
    doors: dict[Cell, Door]
    warnings: list[str]
    owner: dict[Cell, Place] = field(default_factory=dict)

    def divide(self, marked: Iterable[Cell]) -> tuple[list[Place], list[Link]]:
        """A `marked` cell has something in it, so it must end up in a place."""
        self._part_doors()
        for place in self.rooms:
            place.cells = {c for c in place.cells if c not in self.doors and c not in self.owner}
            self.owner |= dict.fromkeys(place.cells, place)
        left = self.corridors - self.doors.keys() - self.owner.keys()
        passages = self._passages(left)
        links = [*self._doorways(), *self._openings(passages + self.rooms)]
        needed = {self.owner[cell] for cell in marked if cell in self.owner}
        kept, links = self._simplified(passages, links, needed)
        return [place for place in self.rooms if place.cells] + kept, links

    def _part_doors(self) -> None:
        for cell, door in sorted(self.doors.items(), key=lambda pair: pair[1].weight):
            if any(side in self.doors for side in sides(cell, door.step)):
                self.corridors.add(cell)
                if any(self.doors.pop(cell).weight):
                    self.warnings.append(f"Two doors touch at {cell}, and were made one.")

    def _passages(self, left: set[Cell]) -> list[Place]:
        ways = Counter(side for at, door in self.doors.items() for side in sides(at, door.step))
        for cell in left:
            is_an_end = sum(other in left for other in beside(cell)) <= 1
            if is_an_end and any(other in self.owner for other in beside(cell)):
                ways[cell] += 1
        passages = []
        for first in sorted(left, key=lambda cell: (not ways[cell], cell)):
            if first not in self.owner:
                for cells in _stretches(flood(first, left), ways):
                    passages.append(Place(cells, Room(name="Passage"), passage=True))
                    self.owner |= dict.fromkeys(cells, passages[-1])
        return passages

    def _doorways(self) -> Iterator[Link]:
        for cell, door in self.doors.items():
            near, far = sides(cell, door.step)
            if near not in self.owner or far not in self.owner:
                self.warnings.append(f"The door at {cell} leads into rock, and was left out.")
            elif self.owner[near] is self.owner[far]:
                self.warnings.append(f"The door at {cell} leads nowhere new, and was left out.")
            else:
                yield Link(self.owner[near], self.owner[far], [near, cell, far], door, cell)

    def _openings(self, places: list[Place]) -> Iterator[Link]:
        """One for each two places whose floors touch, in the middle of where they do."""
        done: set[Place] = set()
        for place in places:
            done.add(place)
            touching: dict[Place, list[list[Cell]]] = {}
            for cell in sorted(place.cells):
                for other in beside(cell):
                    if other in self.owner and self.owner[other] not in done:
                        touching.setdefault(self.owner[other], []).append([cell, other])
            for neighbour, pairs in touching.items():
                yield Link(place, neighbour, pairs[len(pairs) // 2])

    def _simplified(
        self, passages: list[Place], links: list[Link], needed: set[Place]
    ) -> tuple[list[Place], list[Link]]:
        """Without the passages that are only an alcove of a room, or only a way between two."""
        leaving: dict[Place, list[Link]] = {}
        for link in links:
            leaving.setdefault(link.start, []).append(link)
            leaving.setdefault(link.end, []).append(link.turned())
        gone, through = set(), []
        for passage in passages:
            ways = leaving.get(passage, [])
            if any(way.end.passage for way in ways):
                continue
            if len(ways) == 1 and not ways[0].door:
                ways[0].end.cells |= passage.cells
                self.owner |= dict.fromkeys(passage.cells, ways[0].end)
                gone.add(passage)
            elif len(ways) == 2 and passage not in needed and (whole := _through(passage, *ways)):
                through.append(whole)
                gone.add(passage)
        links = [link for link in links if link.start not in gone and link.end not in gone]
        return [passage for passage in passages if passage not in gone], links + through


def _stretches(before: dict[Cell, Cell], ways: Counter[Cell]) -> Iterator[set[Cell]]:
    """A network of corridors, cut from its far ends inwards wherever it is one cell wide."""
    held = {cell: {cell} for cell in before}
    onward = Counter({cell: ways[cell] for cell in before})
    left = onward.total()
    for cell, parent in reversed(before.items()):
        cells = held.pop(cell)
        full = onward[cell] >= _STRETCH_WAYS or (onward[cell] and len(cells) >= _STRETCH_CELLS)
        narrow = {other for other in beside(cell) if other in before}
        straight = any(narrow == set(sides(cell, step)) for step in ((0, 1), (1, 0)))
        if cell == parent:
            yield cells
        elif full and straight and left - onward[cell] > 1:
            yield cells
            left -= onward[cell] - 1
            onward[parent] += 1
        else:
            small, large = sorted((cells, held[parent]), key=len)
            large |= small
            held[parent] = large
            onward[parent] += onward[cell]


def _through(passage: Place, one: Link, other: Link) -> Link | None:
    """The passage as a single link, if nothing of it would be lost."""
    doors = [(link.door, link.door_at) for link in (one, other) if link.door]
    doors.sort(key=lambda pair: pair[0].weight, reverse=True)
    if one.end is other.end or any(door.exit.secret for door, _ in doors):
        return None
    if len(doors) == 2 and any(doors[1][0].weight):
        return None
    before, path = flood(other.cells[0], passage.cells), [one.cells[0]]
    while path[-1] != other.cells[0]:
        path.append(before[path[-1]])
    if len(path) < len(passage.cells):
        return None
    cells = one.cells[:0:-1] + path + other.cells[1:]
    return Link(one.end, other.end, cells, *(doors[0] if doors else (None, None)))
