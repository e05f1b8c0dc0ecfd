"""The log, read backwards from any moment only as far as it is wanted."""

from collections.abc import Iterator

from crawl_tui.engine.play import Line
from crawl_tui.games.save import Save
from crawl_tui.views.audience import Audience, allowed


def lines_of(save: Save, entry: int, to: Audience) -> list[Line]:
    lines = allowed(save.log(entry), to)
    # "A turn passes" is there so that a quiet turn shows; beside other news it is noise.
    return [line for line in lines if line.kind != "turn"] or lines


def backwards(save: Save, head: int, to: Audience) -> Iterator[tuple[int, Line]]:
    """Each line in force with its entry, the newest first."""
    for entry in save.story(head):
        for line in reversed(lines_of(save, entry, to)):
            yield entry, line
