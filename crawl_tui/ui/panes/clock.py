"""The two top rows: the turn, the hour, and what is coming."""

from collections.abc import Iterator
from itertools import groupby

from crawl_tui.ui import ink
from crawl_tui.ui.ink import Row, Span
from crawl_tui.views.scene import Scene
from crawl_tui.words import count


def rows(scene: Scene, width: int) -> list[Row]:
    left = [Span(f" {scene.title}", "title"), Span(f" · {scene.rules}", "faint")]
    if scene.place and not scene.place.keyed:
        left.insert(1, Span(f" · {scene.place.name}", "strong"))
    right = [Span(f" Turn {scene.turn}", "strong"), Span(f" · Day {scene.day} {scene.time}")]
    if width >= 60:
        right.append(Span(f" · {'outside' if scene.outside else scene.pace}", "faint"))
    flags = [Span(f" {' · '.join(scene.flags)} ", "warn")] if scene.flags else []
    ahead = [Span(" "), *_hours(scene), Span("  ")]
    ahead += ink.as_many_as_fit(_coming(scene), width - ink.width_of(ahead + flags), " · ")
    return [
        ink.spread(left, [*right, Span(" ")], width),
        ink.spread(ahead, flags, width),
        *[_groups(scene)] * bool(scene.groups),
    ]


def _groups(scene: Scene) -> Row:
    row: Row = []
    for group in scene.groups:
        lag = f" {count(group.behind, 'turn')} behind" if group.behind else ""
        name = Span(f" {group.name} ({len(group.members)}) ", "picked" if group.active else "text")
        row += [Span(" "), name, Span(lag, "warn")]
    return ink.clickable(row, "do:switch")


def _hours(scene: Scene) -> Row:
    """This hour and the next, a cell for each turn."""
    hour = min(scene.turns_an_hour, 6)
    past = scene.turn % hour
    marks = {one.turn - scene.turn + past - 1 for one in scene.coming if one.kind != "check"}
    cells = [
        Span("■", "accent") if n < past else Span("▴", "warn") if n in marks else Span("·", "faint")
        for n in range(2 * hour)
    ]
    return [*cells[:hour], Span("│", "border"), *cells[hour:]]


def _coming(scene: Scene) -> Iterator[Row]:
    for turn, events in groupby(scene.coming, key=lambda one: one.turn):
        texts = list(dict.fromkeys(one.text for one in events))
        urgent = turn - scene.turn <= 2 and texts != ["check"]
        yield [Span(f"{turn} ", "strong"), Span(", ".join(texts), "warn" if urgent else "faint")]
