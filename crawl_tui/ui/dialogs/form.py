"""Forms: a few fields, and Enter."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from crawl_tui.commands.line import parse
from crawl_tui.engine.core.play import Command, Order
from crawl_tui.errors import CrawlError
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Choice, Field, Text, Ticks
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.stage import Dialog, Stage
from crawl_tui.views.price import price

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


class Form(Dialog):
    verb = "done"

    def __init__(self, stage: Stage, title: str, fields: Sequence[Field]) -> None:
        super().__init__(stage)
        self.title = title
        self.fields = list(fields)
        self._focus = 0

    def submit(self) -> None:
        raise NotImplementedError

    def changed(self, field: Field) -> None:
        pass

    def below(self, width: int) -> list[Row]:
        """What follows from the fields as they stand."""
        return []

    def grid(self) -> list[list[Field]]:
        grid: list[list[Field]] = []
        for field in (field for field in self.fields if field.shown()):
            if grid and grid[-1][0].share == field.share > len(grid[-1]):
                grid[-1].append(field)
            else:
                grid.append([field])
        return grid

    @property
    def focus(self) -> Field | None:
        onward = self.fields[self._focus :] + self.fields
        return next((field for field in onward if field.shown()), None)

    def hints(self) -> list[tuple[str, str]]:
        hints = [("enter", self.verb)]
        if sum(map(len, self.grid())) > 1:
            hints.append(("tab", "next"))
        if isinstance(self.focus, Choice):
            hints.append(("←→", "change"))
        elif isinstance(self.focus, Ticks):
            hints.append(("space", "or a number ticks"))
        return hints

    def paste(self, text: str) -> None:
        if field := self.focus:
            field.paste(text)
            self.changed(field)

    def press(self, key: str) -> None:
        if key == "enter":
            self.submit()
        elif key.startswith("field:"):
            _, number, option = key.split(":")
            self._focus = int(number)
            if option:
                self.fields[self._focus].choose(int(option))
                self.changed(self.fields[self._focus])
        elif not (field := self.focus):
            return
        elif key in ("tab", "shift+tab", "up", "down", "wheel_up", "wheel_down"):
            self._move(field, key)
        else:
            field.press("right" if key == "←→" else key)
            self.changed(field)

    def _move(self, field: Field, key: str) -> None:
        grid = self.grid()
        if key.endswith("tab"):
            grid = [[one] for row in grid for one in row]
        y = next(y for y, row in enumerate(grid) if field in row)
        row = grid[(y + (1 if key == "tab" or key.endswith("down") else -1)) % len(grid)]
        self._focus = self.fields.index(row[min(grid[y].index(field), len(row) - 1)])

    def rows(self, width: int, height: int) -> list[Row]:
        grid = self.grid()
        rows: list[Row] = []
        focus_row = 0
        labels = max((ink.width_of([Span(one.label)]) for row in grid for one in row), default=0)
        for fields in grid:
            focus_row = len(rows) if self.focus in fields else focus_row
            cell = width // fields[0].share
            cells = [self._cell(one, min(labels, cell // 2, 16), cell) for one in fields]
            rows += ink.beside(*cells)
        below = self.below(width)[: max(1, height - min(len(rows), 3))]
        return ink.window(rows, max(1, height - len(below)), focus_row) + below

    def _cell(self, field: Field, labels: int, width: int) -> list[Row]:
        focused, number = field is self.focus, self.fields.index(field)
        marker = ("▸" if focused else " ") * (len(self.fields) > 1)
        label = marker + ink.clipped(field.label, labels) + (" " if labels else "")
        margin = len(marker) + labels + bool(labels)
        rows = []
        for n, row in enumerate(field.rows(max(3, width - margin - (field.share > 1)), focused)):
            head = Span(" " * margin if n else label, "title" if focused else "faint")
            keyed = [span._replace(key=f"field:{number}:{span.key}") for span in (head, *row)]
            rows.append(ink.fit(keyed, width))
        return rows


class Ask(Form):
    """A form whose answer goes to a function."""

    def __init__(
        self, stage: Stage, title: str, fields: Sequence[Field], answer: Callable[[], object]
    ) -> None:
        super().__init__(stage, title, fields)
        self.answer = answer

    def submit(self) -> None:
        self.answer()
        self.close()


class CommandForm(Form):
    """A form that makes a command. A `priced` one shows what it would cost as options change."""

    priced = False

    def __init__(self, table: "Table", title: str, fields: Sequence[Field]) -> None:
        super().__init__(table, title, fields)
        self.table = table
        self._price: tuple[Command, tuple[str, list[str]] | CrawlError] | None = None

    def order(self) -> Order:
        raise NotImplementedError

    def accepted(self) -> None:
        self.stage.dialogs.clear()

    def submit(self) -> None:
        self.table.give(self.order(), self.accepted)

    def below(self, width: int) -> list[Row]:
        if not self.priced or self.error:
            return []
        try:
            command = self.order().command
        except CrawlError as error:
            return [[], *ink.paragraph(str(error), width, "faint")]
        if not self._price or self._price[0] != command:
            self._price = command, quote(self.table, command)
        return [[], *price_rows(self._price[1], width)]


def quote(table: "Table", command: Command) -> tuple[str, list[str]] | CrawlError:
    try:
        return price(table.game.now, command, table.to)
    except CrawlError as error:
        return error


def price_rows(quoted: tuple[str, list[str]] | CrawlError, width: int) -> list[Row]:
    if isinstance(quoted, CrawlError):
        return ink.paragraph(str(quoted), width, "bad")
    cost, warnings = quoted
    return ink.paragraph(cost, width, "title") + ink.paragraph(" · ".join(warnings), width, "warn")


class Prompt(CommandForm):
    """A small form whose command comes from a function. The dialog that opened it stays open."""

    def __init__(
        self,
        table: "Table",
        title: str,
        fields: Sequence[Field],
        make: Callable[[], Order],
        priced: bool = False,
    ) -> None:
        super().__init__(table, title, fields)
        self.make = make
        self.priced = priced

    def order(self) -> Order:
        return self.make()

    def accepted(self) -> None:
        if self.priced:
            super().accepted()
        self.close()


def typed(table: "Table", line: str) -> Order:
    return parse(line, table.state, table.game.now.content)


def line_prompt(table: "Table", title: str, verb: str, ghost: str, priced: bool = False) -> Prompt:
    """Asks for the rest of a command line."""
    text = Text("", ghost=ghost)
    return Prompt(table, title, [text], lambda: typed(table, f"{verb} {text.value}"), priced)


def whole_number(text: Text, least: int = 1, most: int = 10_000) -> int:
    digits = text.value.strip().replace(",", "")
    if not digits.isdecimal() or len(digits) > 12 or not least <= int(digits) <= most:
        raise CrawlError(f"{text.label or 'That'} takes a whole number from {least:,} to {most:,}.")
    return int(digits)
