"""The : line, with completion and history."""

from itertools import takewhile
from typing import TYPE_CHECKING

from crawl_tui.commands import line
from crawl_tui.engine.core.play import Order
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Text
from crawl_tui.ui.dialogs.form import CommandForm, typed
from crawl_tui.ui.ink import Row, Span

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


class CommandLine(CommandForm):
    def __init__(self, table: "Table", begun: str = "") -> None:
        self.text = Text("", ghost="a command, such as: light torch Oru")
        self.text.set(begun)
        super().__init__(table, "Command", [self.text])
        self.recalled = len(table.history)
        self.cycle: list[str] = []

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "do it"), ("tab", "complete"), ("up", "history")]

    def offers(self) -> list[str]:
        return line.completions(self.text.value, self.table.state, self.table.game.now.content)

    def order(self) -> Order:
        return typed(self.table, self.text.value)

    def submit(self) -> None:
        if self.text.value.strip():
            super().submit()
        else:
            self.close()

    def accepted(self) -> None:
        self.close()
        if self.table.history[-1:] != [self.text.value]:
            self.table.history.append(self.text.value)

    def press(self, key: str) -> None:
        history = self.table.history
        if key == "tab":
            self._complete()
            return
        self.cycle = []
        if key in ("up", "down"):
            self.recalled = max(0, min(self.recalled + (1 if key == "down" else -1), len(history)))
            self.text.set([*history, ""][self.recalled])
        elif key.startswith("offer:"):
            self.text.set(key.removeprefix("offer:"))
        else:
            super().press(key)

    def _complete(self) -> None:
        """First as far as all agree, then each in turn."""
        offers = self.cycle or self.offers()
        shared = _shared(offers)
        if len(offers) == 1:
            self.text.set(offers[0] + ("" if offers[0].endswith("=") else " "))
        elif len(shared) > len(self.text.value) and not self.cycle:
            self.text.set(shared)
        elif offers:
            self.text.set(offers[0])
            self.cycle = [*offers[1:], offers[0]]

    def below(self, width: int) -> list[Row]:
        offers = self.cycle or self.offers()
        start = _shared([*offers, self.text.value]).rfind(" ") + 1
        pieces = [[Span(offer[start:], "accent", f"offer:{offer}")] for offer in offers[:40]]
        return [
            (ink.flowed(pieces, width) or [[]])[0],
            [Span(line.usage(self.text.value), "faint")],
        ]


def _shared(lines: list[str]) -> str:
    """The beginning that all of them have."""
    columns = takewhile(lambda letters: len(set(letters)) == 1, zip(*lines, strict=False))
    return "".join(letters[0] for letters in columns)
