"""The three kinds of field that forms are made of: text, one choice, and several ticks."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from rich.cells import cell_len

from crawl_tui.ui import ink
from crawl_tui.ui.ink import Row, Span
from crawl_tui.words import fold, one_line

T = TypeVar("T")
LONGEST_TEXT = 20_000


class Field:
    """`share` is how many such fields fit on one row of a form."""

    share = 1

    def __init__(self, label: str) -> None:
        self.label = label
        self.shown: Callable[[], object] = lambda: True

    def rows(self, width: int, focused: bool) -> list[Row]:
        """A span's key here is the number of the option that a click on it chooses."""
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def choose(self, option: int) -> None:
        pass

    def paste(self, text: str) -> None:
        pass


class Text(Field):
    """A value that it starts with is replaced by typing, and kept by moving into it."""

    def __init__(self, label: str, value: str = "", ghost: str = "", share: int = 1) -> None:
        super().__init__(label)
        self.ghost = ghost
        self.share = share
        self.set(value)
        self.untouched = bool(value)

    def set(self, value: str) -> None:
        self.value, self.cursor, self.untouched = value, len(value), False

    def paste(self, text: str) -> None:
        self.insert(one_line(text.replace("\r", "\n")))

    def insert(self, text: str) -> None:
        if self.untouched:
            self.set("")
        text = text[: max(0, LONGEST_TEXT - len(self.value))]
        self.value = self.value[: self.cursor] + text + self.value[self.cursor :]
        self.cursor += len(text)

    def press(self, key: str) -> None:
        before, behind = self.value[: self.cursor], self.value[self.cursor :]
        if len(key) == 1 or key == "space":
            self.insert(" " if key == "space" else key)
            return
        self.untouched = False
        word = len(before.rstrip()) - len(before.rstrip().rpartition(" ")[2])
        moves = {"left": self.cursor - 1, "right": self.cursor + 1, "ctrl+left": word}
        moves |= {"home": 0, "ctrl+a": 0, "end": len(self.value), "ctrl+e": len(self.value)}
        cuts = {"backspace": before[:-1], "ctrl+w": before[:word], "ctrl+u": ""}
        if key in moves:
            self.cursor = max(0, min(moves[key], len(self.value)))
        elif key in cuts:
            self.value, self.cursor = cuts[key] + behind, len(cuts[key])
        elif key == "delete":
            self.value = before + behind[1:]

    def rows(self, width: int, focused: bool) -> list[Row]:
        before, behind = self.value[: self.cursor], self.value[self.cursor :]
        ghost = "" if self.value else self.ghost
        if not focused:
            return [[Span(ink.clipped(self.value or ghost, width), "ghost" if ghost else "field")]]
        before = before[-width:]
        while before and cell_len(before) > width - 2:
            before = before[1:]
        row = [
            Span(before, "picked" if self.untouched else "field"),
            Span(behind[:1] or " ", "picked"),
        ]
        rest = ink.clipped(behind[1:] or ghost, width - ink.width_of(row))
        return [[*row, Span(rest, "ghost" if ghost else "field")]]


class Choice(Field, Generic[T]):
    def __init__(self, label: str, options: Mapping[str, T], value: T | None = None) -> None:
        super().__init__(label)
        self.options = dict(options)
        values = list(options.values())
        self.at = values.index(value) if value in values else 0

    @property
    def value(self) -> T:
        return list(self.options.values())[self.at]

    def choose(self, option: int) -> None:
        self.at = option

    def press(self, key: str) -> None:
        names = list(self.options)
        if key in ("left", "right", "space"):
            self.at = (self.at + (-1 if key == "left" else 1)) % len(names)
        elif len(key) == 1:
            onward = [*range(self.at + 1, len(names)), *range(self.at + 1)]
            self.at = next((n for n in onward if fold(names[n]).startswith(fold(key))), self.at)

    def rows(self, width: int, focused: bool) -> list[Row]:
        def option(n: int, name: str) -> Row:
            if n == self.at:
                return [Span(f"‹{name}›", "picked" if focused else "title", str(n))]
            return [Span(f" {name} ", "faint", str(n))]

        rows = ink.flowed((option(n, name) for n, name in enumerate(self.options)), width, "")
        if len(rows) <= 2:
            return rows
        name, following = list(self.options)[self.at], (self.at + 1) % len(self.options)
        place = Span(f"  {self.at + 1} of {len(self.options)}", "faint", str(following))
        return [[*option(self.at, name), place]]


def switch(label: str, off: str, on: str, value: bool = False) -> Choice[bool]:
    return Choice(label, {off: False, on: True}, value)


class Ticks(Field):
    """Space ticks the one under the cursor; a digit ticks that one."""

    def __init__(self, label: str, options: Mapping[str, str], ticked: Iterable[str] = ()) -> None:
        super().__init__(label)
        self.options = dict(options)
        self.ticked = set(ticked)
        self.at = 0
        self.shown = lambda: self.options

    @property
    def value(self) -> list[str]:
        return [value for value in self.options.values() if value in self.ticked]

    def choose(self, option: int) -> None:
        if option < len(self.options):
            self.at = option
            self.ticked ^= {list(self.options.values())[option]}

    def press(self, key: str) -> None:
        if key in ("left", "right"):
            self.at = (self.at + (-1 if key == "left" else 1)) % len(self.options)
        elif key == "space":
            self.choose(self.at)
        elif len(key) == 1 and "1" <= key <= "9":
            self.choose(int(key) - 1)

    def rows(self, width: int, focused: bool) -> list[Row]:
        pieces = []
        for n, (name, value) in enumerate(self.options.items()):
            on = value in self.ticked
            tone = "picked" if focused and n == self.at else "text" if on else "faint"
            number = Span(str(n + 1) if n < 9 else "", "key" if focused else "faint", str(n))
            pieces.append([number, Span(f"[{'x' if on else ' '}]{name}", tone, str(n))])
        return min(ink.flowed(pieces, width), ink.flowed(pieces, width, " "), key=len)
