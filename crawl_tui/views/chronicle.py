"""The story in force, a session of play at a time, as its audience may know it."""

from datetime import datetime
from typing import NamedTuple

from crawl_tui.engine.core.log import Line, Roll
from crawl_tui.errors import CrawlError
from crawl_tui.games.save import Save
from crawl_tui.games.states import Moment
from crawl_tui.games.timeline import Timeline
from crawl_tui.progress import Work, part
from crawl_tui.views.audience import Audience, allowed, see
from crawl_tui.views.scene import Scene
from crawl_tui.words import count

LATEST, WHOLE = -1, 0


class Step(NamedTuple):
    lines: list[Line]
    rolls: list[Roll]


class Chapter(NamedTuple):
    """One session. `scene` is how things stood at its end."""

    number: int
    played: datetime
    steps: list[Step]
    scene: Scene

    def lines(self) -> list[Line]:
        return [line for step in self.steps for line in step.lines]


class Chronicle(NamedTuple):
    chapters: list[Chapter]
    end: Moment
    to: Audience
    sessions: int

    @property
    def scene(self) -> Scene:
        return self.chapters[-1].scene


def chronicle(timeline: Timeline, to: Audience, session: int | None = None) -> Work[Chronicle]:
    """Of one session, or with None of the whole game."""
    save, sessions = timeline.save, len(timeline.sessions)
    if session is not None and not 1 <= session <= sessions:
        raise CrawlError(f"This game has had {count(sessions, 'session')} of play.")
    numbers = range(1, sessions + 1) if session is None else [session]
    total, read = sum(len(timeline.session(number)) for number in numbers), 0
    chapters, end = [], save.now
    for number in numbers:
        steps, entries = [], timeline.session(number)
        for entry in entries:
            steps.append(Step(allowed(save.log(entry), to), allowed(save.rolls(entry), to)))
            read += 1
            yield read / total
        end = save.at(entries[-1])
        began = timeline.played(entries[1] if number == 1 and len(entries) > 1 else entries[0])
        chapters.append(Chapter(number, began, steps, see(save.name, end, to)))
    return Chronicle(chapters, end, to, sessions)


def story_of(save: Save, to: Audience, session: int) -> Work[Chronicle]:
    """`session` is a number, `LATEST` or `WHOLE`."""
    timeline = yield from part(Timeline(save).read(), 0, 0.1)
    wanted = len(timeline.sessions) if session == LATEST else session or None
    return (yield from part(chronicle(timeline, to, wanted), 0.1, 1))
