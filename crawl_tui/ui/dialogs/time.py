"""The clock's menu."""

from typing import TYPE_CHECKING

from crawl_tui.engine.explore import waiting
from crawl_tui.ui.dialogs.menu import Menu, asking, doing

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


def menu(table: "Table") -> Menu:
    options = [
        asking(table, "t", "Pass several turns", "turn", "how many", priced=True),
        asking(table, "c", "Set the clock", "time", "14:30, or day 3 14:30"),
        asking(table, "d", "Skip days", "skip", "how many"),
    ]
    if table.scene.unfinished:
        label = f"Give up: {table.scene.unfinished}"
        options.append(doing(table, "g", label, waiting.Abandon(), "abandon"))
    return Menu(table, "Time", options)
