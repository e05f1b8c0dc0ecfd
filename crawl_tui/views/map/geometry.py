"""Points, boxes and the compass. x grows east and y south."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from crawl_tui.words import fold

Point = tuple[int, int]
NORTH, EAST, SOUTH, WEST = SIDES = (0, -1), (1, 0), (0, 1), (-1, 0)
CORNERS = (1, 1), (1, -1), (-1, 1), (-1, -1)
AROUND = (EAST, SOUTH, WEST, NORTH, *CORNERS)
_COMPASS = {
    word: step
    for words, step in {
        "north n": NORTH,
        "east e": EAST,
        "south s": SOUTH,
        "west w": WEST,
        "northeast ne": (1, -1),
        "northwest nw": (-1, -1),
        "southeast se": (1, 1),
        "southwest sw": (-1, 1),
    }.items()
    for word in words.split()
}


class Box(NamedTuple):
    """All four edges are inside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def middle(self) -> Point:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def grown(self, x: int, y: int) -> "Box":
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def meets(self, other: "Box") -> bool:
        left, top, right, bottom = other
        return (
            left <= self.right and right >= self.left and top <= self.bottom and bottom >= self.top
        )

    def points(self) -> list[Point]:
        columns = range(self.left, self.right + 1)
        return [(x, y) for y in range(self.top, self.bottom + 1) for x in columns]


def around(points: Iterable[Iterable[int]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def union(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


@lru_cache(maxsize=256)
def bearing(way: str) -> Point | None:
    """The step that an exit's `way` means, if it is a point of the compass."""
    return _COMPASS.get(fold(way).replace("-", "").replace(" ", ""))


def towards(start: Point, end: Point) -> Point:
    return _sign(end[0] - start[0]), _sign(end[1] - start[1])


def _sign(number: int) -> int:
    if number > 0:
        return 1
    return -1 if number else 0


def moved(point: Point, step: Point, times: int = 1) -> Point:
    return point[0] + step[0] * times, point[1] + step[1] * times


def apart(one: Point, other: Point) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def paces(one: Point, other: Point) -> int:
    """With no step on a diagonal, where `apart` allows them."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def traced(corners: list[Point]) -> list[Point]:
    """Every point on the way from corner to corner."""
    points = corners[:1]
    for start, end in pairwise(corners):
        step = towards(start, end)
        points += [moved(start, step, n + 1) for n in range(apart(start, end))]
    return points
