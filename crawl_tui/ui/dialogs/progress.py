"""A progress bar, for work that turns out not to be over at once."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from crawl_tui.errors import CrawlError
from crawl_tui.progress import Work
from crawl_tui.ui import ink
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.stage import Dialog, Stage

T = TypeVar("T")
SLICE = 0.03


class Progress(Dialog, Generic[T]):
    """Esc gives the work up. Other keys wait, and are pressed when it is done."""

    width = 50

    def __init__(
        self, stage: Stage, title: str, work: Work[T], then: Callable[[T], object]
    ) -> None:
        super().__init__(stage)
        self.title = title
        self.work = work
        self.then = then
        self.share = 0.0
        self.waiting: list[str] = []

    def press(self, key: str) -> None:
        self.waiting.append(key)

    def advance(self) -> None:
        if self not in self.stage.dialogs:
            return
        until = time.monotonic() + SLICE
        try:
            self.share = next(self.work)
            while time.monotonic() < until:
                self.share = next(self.work)
        except StopIteration as done:
            self.close()
            self.then(done.value)
            for key in self.waiting:
                self.stage.host.press(key)
        except CrawlError:
            self.close()
            raise
        else:
            self.stage.host.later(0, self.advance)

    def rows(self, width: int, height: int) -> list[Row]:
        return [[*ink.bar(self.share, max(1, width - 5), "accent"), Span(f" {self.share:>4.0%}")]]


def working(stage: Stage, title: str, work: Work[T], then: Callable[[T], object]) -> None:
    stage.open(bar := Progress(stage, title, work, then))
    bar.advance()
