"""The log, read backwards from any moment only as far as it is wanted."""

from collections.abc import Iterator

from crawl_tui.engine.core.log import Kind, Line
from crawl_tui.games.save import Save
from crawl_tui.views.audience import Audience, allowed


def lines_of(save: Save, entry: int, to: Audience) -> list[Line]:
    lines = allowed(save.log(entry), to)
    if not to.burn_times:
        lines = [line for line in lines if line.kind not in (Kind.LIGHT, Kind.TIMER)]
    # "A turn passes" is there so that a quiet turn shows; beside other news it is noise. So is a
    # room's text, which has its own pane unless an encounter takes that.
    noise = (
        {Kind.TURN, Kind.MEETING}
        if any(line.kind == Kind.ENCOUNTER for line in lines)
        else {Kind.TURN, Kind.ROOM}
    )
    return [line for line in lines if line.kind not in noise] or lines


def backwards(save: Save, head: int, to: Audience) -> Iterator[tuple[int, Line]]:
    """Each line in force with its entry, the newest first."""
    for entry in save.story(head):
        for line in reversed(lines_of(save, entry, to)):
            yield entry, line
