"""A session cut into scenes, without the lines that only keep the books."""

from typing import NamedTuple

from crawl_tui.engine.core.log import Kind
from crawl_tui.views.chronicle import Chapter, Step

_BOOKKEEPING = {
    Kind.TURN,
    Kind.SETTING,
    Kind.STOCK,
    Kind.SHEET,
    Kind.ANYWAY,
    Kind.WAVED,
    Kind.REVISION,
    Kind.REWIND,
}


class Episode(NamedTuple):
    """What happened in one place, from the move that led there."""

    place: str
    turn: int
    steps: list[Step]

    @property
    def title(self) -> str:
        return self.place or f"Turn {self.turn}"


def episodes(chapter: Chapter) -> list[Episode]:
    """A step that ends in another place is cut where the party moves."""
    made: list[Episode] = []
    for step in chapter.steps:
        lines = [line for line in step.lines if line.kind not in _BOOKKEEPING]
        for n, line in enumerate(lines):
            if not made or line.kind == Kind.MOVE or line.place not in (made[-1].place, ""):
                made.append(Episode(line.place, line.turn, []))
            if not n or not made[-1].steps:
                made[-1].steps.append(Step([], [] if n else step.rolls))
            made[-1].steps[-1].lines.append(line)
    return made
