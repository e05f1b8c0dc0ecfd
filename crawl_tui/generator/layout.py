"""The bare plan of a site: which room lies where, and what joins it to the others."""

from dataclasses import dataclass, field
from math import sqrt
from typing import Literal

from crawl_tui.generator.random_choices import RandomChoices

Cell = tuple[int, int]
Annex = Literal["goal", "secret", "locked"]
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
WAY_OUT = "south"
_FEWEST_FOR_A_LOOP = 5


@dataclass(eq=False)
class Plot:
    """A room's place. It is first reached from its `parent`, by going `way`."""

    at: Cell
    parent: "Plot | None" = None
    way: str = ""
    depth: int = 0
    number: str = ""


@dataclass
class Floor:
    """The `plots` join up among themselves. An annex is a dead end off one of them."""

    level: int
    plots: list[Plot]
    loops: list[tuple[Plot, str, Plot]]
    annexes: dict[Plot, Annex] = field(default_factory=dict)


def lay_out(rooms: int, choices: RandomChoices) -> list[Floor]:
    """One stair joins each floor to the next, and the last has the goal."""
    levels = max(1, round(sqrt(rooms / 6)))
    floors: list[Floor] = []
    start = Plot((0, 0))
    for level in range(1, levels + 1):
        size = rooms // levels + (level <= rooms % levels)
        annexes: list[Annex] = ["goal"] if level == levels and size > 1 else []
        for kind, every in _annex_rates(level, levels):
            annexes += [kind] * (size // every)
        reserved = [STEPS[WAY_OUT]] if level == 1 else []
        floor = _grow(level, start, size - len(annexes), reserved, choices)
        _add_annexes(floor, annexes, reserved, choices)
        floors.append(floor)
        top = max(floor.plots, key=lambda plot: plot.depth)
        start = Plot(top.at, top, "down")
    every_plot = (plot for floor in floors for plot in (*floor.plots, *floor.annexes))
    for number, plot in enumerate(every_plot, 1):
        plot.number = str(number)
    return floors


def _annex_rates(level: int, levels: int) -> list[tuple[Annex, int]]:
    """One annex to so many rooms. The last floor has a locked door already: the goal's."""
    return [("secret", 9), ("locked", 24 if level == levels else 13)]


def _around(plot: Plot) -> list[tuple[str, Cell]]:
    return [(way, (plot.at[0] + x, plot.at[1] + y)) for way, (x, y) in STEPS.items()]


def _grow(
    level: int, start: Plot, size: int, reserved: list[Cell], choices: RandomChoices
) -> Floor:
    """A winding tree of rooms, grown afresh until it comes near enough to itself to loop."""
    while True:
        plots, growing = {start.at: start}, [start]
        while len(plots) < size:
            parent = growing[-1] if choices.chance(0.6) else choices.pick(growing)
            free = [(w, at) for w, at in _around(parent) if at not in plots and at not in reserved]
            if not free:
                growing.remove(parent)
                continue
            way, at = choices.pick(free)
            plots[at] = Plot(at, parent, way, parent.depth + 1)
            growing.append(plots[at])
        touching = [
            (plot, way, other)
            for plot in plots.values()
            for way, at in _around(plot)[:2]
            if (other := plots.get(at)) and plot is not other.parent and other is not plot.parent
        ]
        if touching or size < _FEWEST_FOR_A_LOOP:
            return Floor(level, list(plots.values()), choices.shuffled(touching)[: 1 + size // 7])


def _add_annexes(
    floor: Floor, kinds: list[Annex], reserved: list[Cell], choices: RandomChoices
) -> None:
    """Each is off a different room. The goal is as far in as it can be."""
    taken = {*reserved, *(plot.at for plot in floor.plots)}
    hosts = choices.shuffled(floor.plots[1:]) or floor.plots[:]
    for kind in kinds:
        roomy = [host for host in hosts if any(at not in taken for _, at in _around(host))]
        host = max(roomy, key=lambda plot: plot.depth) if kind == "goal" else roomy[0]
        hosts.remove(host)
        way, at = choices.pick([(way, at) for way, at in _around(host) if at not in taken])
        taken.add(at)
        floor.annexes[Plot(at, host, way)] = kind
