"""Help and the command palette, both made from the tables of actions and verbs."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from crawl_tui.commands.line import TOPICS, VERBS
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.command_line import CommandLine
from crawl_tui.ui.dialogs.menu import STEPS, Menu, Option
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.stage import Dialog, Stage

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


class Page(Dialog):
    """Something to read, which scrolls."""

    width = 100

    def __init__(self, stage: Stage, title: str, make: Callable[[int], list[Row]]) -> None:
        super().__init__(stage)
        self.title = title
        self.make = make
        self.top = 0

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "done")]

    def press(self, key: str) -> None:
        if key in ("enter", "q", "?"):
            self.close()
        self.top = max(0, self.top + STEPS.get("pagedown" if key == "space" else key, 0))

    def rows(self, width: int, height: int) -> list[Row]:
        rows = self.make(width)
        self.top = max(0, min(self.top, len(rows) - height))
        return ink.window(rows, height, self.top + height // 2)


def key_list(keys: list[tuple[str, str]], width: int) -> list[Row]:
    margin = max(len(key) for key, _ in keys)
    cells = [[Span(f"{key:>{margin}} ", "key"), Span(about)] for key, about in keys]
    if width < 74:
        return cells
    half = (len(cells) + 1) // 2
    left = [ink.fit(cell, width // 2) for cell in cells[:half]]
    return ink.beside(left, [*cells[half:], []][:half])


def keys(table: "Table") -> Page:
    listed = [("1-9 ↑↓", "Pick a character"), ("PgUp", "Scroll the log")]
    listed += [(action.keys[0], action.about) for action in table.actions if action.keys]

    def rows(width: int) -> list[Row]:
        cells = key_list(listed, width)
        cells += [[], [Span("After : type any of these, or give them to crawl-tui do.", "faint")]]
        for topic, verbs in TOPICS.items():
            cells += [[], [Span(topic, "title")]]
            for verb in verbs:
                cells += ink.flowed([[Span(verb.usage)], [Span(verb.help, "faint")]], width)
        return cells

    return Page(table, "Help", rows)


def home(stage: Stage) -> Page:
    listed = [("Enter", "Play the picked game"), ("↑↓", "Pick a game"), ("n", "Start a new game")]
    listed += [("v", "Replay it"), ("i", "Import a file as a campaign"), ("r", "Rename it")]
    listed += [("c", "Copy it"), ("d", "Delete it"), ("u", "Bring back the last deleted")]
    return Page(stage, "Help", partial(key_list, [*listed, (",", "Settings"), ("q", "Quit")]))


def palette(table: "Table") -> Menu:
    def begin(verb: str) -> None:
        table.open(CommandLine(table, f"{verb} "))

    options = [
        Option("", action.about, partial(action.do, table), " ".join(action.keys))
        for action in table.actions
    ]
    options += [Option("", v.help, partial(begin, name), f":{name}") for name, v in VERBS.items()]
    return Menu(table, "Find an action", options, search=True)
