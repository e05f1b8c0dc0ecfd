"""Finding a place in a game's story, from another. A `step` is 1 for onward and -1 for back."""

import re
from collections.abc import Iterable

from crawl_tui.errors import CrawlError
from crawl_tui.games.timeline import Timeline
from crawl_tui.words import count, fold

_WHERE = re.compile(r"(t|e|s|#)?[a-z]*\s*([0-9][0-9,]{0,14})")


def onward(timeline: Timeline, place: int, step: int) -> range:
    return range(place + step, len(timeline.story) if step > 0 else -1, step)


def _first(places: Iterable[int], what: str, step: int) -> int:
    place = next(iter(places), None)
    if place is None:
        raise CrawlError(f"There is no {'later' if step > 0 else 'earlier'} {what}.")
    return place


def by_turn(timeline: Timeline, place: int, step: int) -> int:
    """The first entry of the next turn, or of the last."""
    entries, turns = timeline.story, timeline.turns
    others = (
        n for n in onward(timeline, place, step) if turns[entries[n]] != turns[entries[place]]
    )
    found = next(others, len(entries) - 1 if step > 0 else 0)
    while found and step < 0 and turns[entries[found - 1]] == turns[entries[found]]:
        found -= 1
    return found


def by_mark(timeline: Timeline, place: int, step: int, marks: str, what: str, players: bool) -> int:
    def marked(n: int) -> bool:
        entry = timeline.story[n]
        return entry in timeline.marks and bool(set(marks) & set(timeline.marks_on(entry, players)))

    return _first(filter(marked, onward(timeline, place, step)), what, step)


def by_session(timeline: Timeline, place: int, step: int) -> int:
    ahead = onward(timeline, place, step)
    return _first((start for start in timeline.sessions[::step] if start in ahead), "session", step)


def entry_named(timeline: Timeline, words: str) -> int:
    """From "40", a turn, or "entry 1200" or "session 2"."""
    found = _WHERE.fullmatch(fold(words).strip())
    if not found:
        raise CrawlError("Type a turn's number, or entry or session and a number.")
    number = int(found[2].replace(",", ""))
    if found[1] in ("e", "#"):
        return number
    if found[1] == "s":
        if not 1 <= number <= len(timeline.sessions):
            raise CrawlError(f"This game has had {count(len(timeline.sessions), 'session')}.")
        return timeline.story[timeline.sessions[number - 1]]
    for entry in timeline.story:
        if timeline.turns[entry] >= number:
            return entry
    raise CrawlError(f"This game never came to turn {number:,}.")
