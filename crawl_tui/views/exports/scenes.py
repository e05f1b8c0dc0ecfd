"""A session cut into scenes, without the lines that only keep the books."""

from collections.abc import Iterator
from typing import NamedTuple

from crawl_tui.views.chronicle import Chapter, Step

_BOOKKEEPING = {"turn", "setting", "stock", "sheet", "anyway", "waved", "revision", "rewind"}


class Episode(NamedTuple):
    """What happened in one place, from the move that led there."""

    place: str
    turn: int
    steps: list[Step]

    @property
    def title(self) -> str:
        return self.place or f"Turn {self.turn}"


def episodes(chapter: Chapter) -> Iterator[Episode]:
    episode = None
    for step in chapter.steps:
        lines = [line for line in step.lines if line.kind not in _BOOKKEEPING]
        if not lines:
            continue
        last = lines[-1]
        if not episode or last.place != episode.place or any(x.kind == "move" for x in lines):
            if episode:
                yield episode
            episode = Episode(last.place, last.turn, [])
        episode.steps.append(Step(lines, step.rolls))
    if episode:
        yield episode
