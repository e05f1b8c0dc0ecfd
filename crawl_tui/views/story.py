"""The log, read backwards from any moment only as far as it is wanted."""

from collections.abc import Iterator

from crawl_tui.engine.core.play import Line
from crawl_tui.games.save import Save
from crawl_tui.views.audience import Audience, allowed


def lines_of(save: Save, entry: int, to: Audience) -> list[Line]:
    lines = allowed(save.log(entry), to)
    if not to.burn_times:
        lines = [line for line in lines if line.kind not in ("light", "timer")]
    # "A turn passes" is there so that a quiet turn shows; beside other news it is noise. So is a
    # room's text, which has its own pane unless an encounter takes that.
    noise = (
        {"turn", "meeting"} if any(line.kind == "encounter" for line in lines) else {"turn", "room"}
    )
    return [line for line in lines if line.kind not in noise] or lines


def backwards(save: Save, head: int, to: Audience) -> Iterator[tuple[int, Line]]:
    """Each line in force with its entry, the newest first."""
    for entry in save.story(head):
        for line in reversed(lines_of(save, entry, to)):
            yield entry, line
