"""The rules reference: a list that narrows as one types, beside the page that is picked."""

from typing import TYPE_CHECKING

from rich.cells import cell_len

from crawl_tui.content.rules import RuleSet
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Text
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.stage import Dialog, Stage
from crawl_tui.views import reference
from crawl_tui.views.reference import Entry

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table

_LIST = 27
_TALLEST = 28
_SCROLLS = {"pageup": -8, "pagedown": 8, "wheel_up": -2, "wheel_down": 2}


class Reference(Dialog):
    width = 100

    def __init__(self, stage: Stage, rules: RuleSet) -> None:
        super().__init__(stage)
        self.title = f"Rules: {rules.title}"
        self.entries = reference.entries(rules)
        self.search = Text("", ghost="type an id or some words")
        self._narrow()

    def _narrow(self) -> None:
        self.found = reference.matching(self.entries, self.search.value)
        self.at = self.top = 0

    def hints(self) -> list[tuple[str, str]]:
        return [("↑↓", "rule"), ("PgUp PgDn", "scroll")]

    def paste(self, text: str) -> None:
        self.search.paste(text)
        self._narrow()

    def press(self, key: str) -> None:
        if key in ("up", "down") and self.found:
            self.at, self.top = (self.at + (1 if key == "down" else -1)) % len(self.found), 0
        elif key.startswith("option:"):
            self.at, self.top = int(key.removeprefix("option:")), 0
        elif key in _SCROLLS:
            self.top = max(0, self.top + _SCROLLS[key])
        elif key == "enter":
            self.close()
        # A click on a hint sends its label, which is no key.
        elif key not in dict(self.hints()):
            before = self.search.value
            self.search.press(key)
            if self.search.value != before:
                self._narrow()

    def rows(self, width: int, height: int) -> list[Row]:
        head = self.search.rows(width, True)
        room = max(1, min(height, _TALLEST) - len(head))
        if width < 2 * _LIST + 10:
            listing = self._list(width, min(3, room // 4))
            return head + listing + self._page(width, room - len(listing))
        rule = [[Span(" │ ", "border")]] * room
        return head + ink.beside(self._list(_LIST, room), rule, self._page(width - _LIST - 3, room))

    def _list(self, width: int, height: int) -> list[Row]:
        ids = min(6, max((cell_len(entry.rule) for entry in self.entries), default=0))
        rows = []
        for n, entry in enumerate(self.found):
            left = [
                Span("▸" if n == self.at else " ", "key"),
                Span(f"{entry.rule:<{ids}} ", "key"),
                Span(entry.title, "title" if n == self.at else "text"),
            ]
            mark = [Span("*", "warn")] * bool(entry.overridden)
            rows.append(ink.clickable(ink.spread(left, mark, width), f"option:{n}"))
        return _block(ink.window(rows, height, self.at), width, height)

    def _page(self, width: int, height: int) -> list[Row]:
        if not self.found:
            lack = "No rule has those words." if self.entries else "These rules have no pages."
            return _block(ink.paragraph(lack, width, "faint"), width, height)
        rows = _written(self.found[self.at], width)
        self.top = max(0, min(self.top, len(rows) - height))
        # A click on the window's "more" must scroll the page, not pick another rule.
        keys = {"up": "pageup", "down": "pagedown"}
        shown = [
            [span._replace(key=keys.get(span.key, "")) for span in row]
            for row in ink.window(rows, height, self.top + height // 2)
        ]
        return _block(shown, width, height)


def _block(rows: list[Row], width: int, height: int) -> list[Row]:
    return [ink.fit(row, width) for row in [*rows, *[[]] * height][:height]]


def _written(entry: Entry, width: int) -> list[Row]:
    rows = ink.paragraph(f"{entry.rule} {entry.title}", width, "title")
    rows += ink.paragraph(entry.origin, width, "faint")
    for change in entry.overridden:
        rows += ink.paragraph(f"* {change}", width, "warn")
    rows += [[], *_prose(entry.text, width)]
    if entry.ruling:
        rows += [[], [Span("Our ruling", "magic")], *_prose(entry.ruling, width)]
    return rows


def _prose(text: str, width: int) -> list[Row]:
    lines = [line.rpartition("\t") for line in text.split("\n")]
    margin = min(width // 3, max(cell_len(label) for label, _, _ in lines)) + 2
    rows: list[Row] = []
    for label, tab, words in lines:
        if not tab:
            rows += ink.paragraph(words, width)
            continue
        for n, line in enumerate(ink.wrap(words, width - margin)):
            side = ink.clipped("" if n else f" {label}", margin - 1)
            rows.append([Span(f"{side} ", "accent"), Span(line)])
    return rows


def browse(table: "Table") -> Dialog:
    return Reference(table, table.game.now.content.rules)
