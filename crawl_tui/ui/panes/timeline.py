"""The whole game on three rows: what happened, the party's HP, and the light."""

from typing import NamedTuple

from crawl_tui.games.timeline import Timeline
from crawl_tui.ui.ink import Row, Span

LABELS = (" events ", "     HP ", "  light ")
# The gravest first.
EVENTS = {"d": ("†", "bad"), "f": ("F", "bad"), "e": ("!", "warn"), "r": ("z", "magic")}
# No bar fills its cell, or the two rows would run together where there is no colour.
_LIGHT = (("·", "track"), ("▂", "accent"), ("▅", "accent"), ("▆", "strong"))
_HEIGHTS = "_▁▂▃▄▅▆▇"


class Column(NamedTuple):
    """`first` is the place in the story at which it begins."""

    first: int
    cells: tuple[Span, Span, Span]


def seen_marks(marks: str, players: bool) -> str:
    return "".join(mark for mark in marks if mark.isupper() or not players).lower()


def columns(timeline: Timeline, players: bool, width: int) -> list[Column]:
    """Each shows the worst of the entries that it stands for."""
    story = timeline.story
    made: list[Column] = []
    sessions = set(timeline.sessions[1:])
    for x in range(width):
        first = x * len(story) // width
        last = max(first + 1, (x + 1) * len(story) // width)
        entries = story[first:last]
        # In a short game an entry is several columns wide, and is marked in the first.
        fresh = not made or made[-1].first != first
        marked = timeline.marks.keys() & entries if fresh else ()
        marks = seen_marks("".join(timeline.marks[entry] for entry in marked), players)
        event = next((EVENTS[mark] for mark in EVENTS if mark in marks), (" ", "text"))
        if not marks and fresh and not sessions.isdisjoint(range(first, last)):
            event = "│", "faint"
        health = min(map(timeline.health.__getitem__, entries))
        tone = "good" if health > 50 else "warn" if health > 25 else "bad"
        light = _LIGHT[min(map(timeline.light.__getitem__, entries))]
        key = f"seek:{first}"
        cells = (
            Span(*event, key),
            Span(_HEIGHTS[(health * 7 + 50) // 100], tone, key),
            Span(*light, key),
        )
        made.append(Column(first, cells))
    return made


def rows(made: list[Column], place: int) -> list[Row]:
    """With the playhead at a place in the story."""
    first = max((column.first for column in made if column.first <= place), default=0)
    head = next((x for x, column in enumerate(made) if column.first == first), 0)
    drawn = [
        [Span(label, "faint"), *(column.cells[y] for column in made)]
        for y, label in enumerate(LABELS)
    ]
    for row in drawn if made else ():
        row[head + 1] = Span("┃", "strong", row[head + 1].key)
    if made:
        drawn[0][head + 1] = Span(made[head].cells[0].text.strip() or "▼", "picked")
    return drawn
