"""The footer: the keys that matter just now."""

from collections.abc import Sequence

from textual.content import Content as Text
from textual.widgets import Static

from crawl_tui.ui.text import BLANK, as_many_as_fit, joined


class KeyBar(Static):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.auto_links = False
        self.hints: list[Text] = []

    def show(self, hints: Sequence[Text]) -> None:
        if list(hints) != self.hints:
            self.hints = list(hints)
            self.refresh()

    def render(self) -> Text:
        """The last, which is the way to help or out, never gives way."""
        *others, last = self.hints or [BLANK]
        room = self.size.width - last.cell_length - 3
        return joined(as_many_as_fit(others, room), last, gap="  ").pad_left(1)
