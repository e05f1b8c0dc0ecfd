"""Menus: a key for each choice, or a list that narrows as one types."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from crawl_tui.engine.core.play import Command
from crawl_tui.engine.state import Character
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Text
from crawl_tui.ui.dialogs.form import line_prompt
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.stage import Dialog, Stage
from crawl_tui.words import fold

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table

STEPS = {"up": -1, "down": 1, "wheel_up": -1, "wheel_down": 1, "pageup": -8, "pagedown": 8}


class Option(NamedTuple):
    key: str
    label: str
    do: Callable[[], object]
    detail: str = ""


class Menu(Dialog):
    """It closes before its choice is carried out."""

    def __init__(
        self,
        stage: Stage,
        title: str,
        options: Iterable[Option],
        text: str = "",
        search: bool = False,
    ) -> None:
        super().__init__(stage)
        self.title = title
        self.text = text
        self.options = list(options)
        self.search = Text("", ghost="type to narrow the list") if search else None
        self.at = 0

    def matching(self) -> list[Option]:
        words = fold(self.search.value).split() if self.search else []
        found = [o for o in self.options if all(w in fold(f"{o.label} {o.detail}") for w in words)]
        return sorted(found, key=lambda o: not (words and fold(o.label).startswith(words[0])))

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "choose")] if self.options else []

    def paste(self, text: str) -> None:
        if self.search:
            self.search.paste(text)
            self.at = 0

    def press(self, key: str) -> None:
        options = self.matching()
        chosen = None
        if key in STEPS and options:
            self.at = (self.at + STEPS[key]) % len(options)
        elif key == "enter" or key.startswith("option:"):
            at = self.at if key == "enter" else int(key.removeprefix("option:"))
            chosen = options[at] if options else None
        elif self.search:
            self.search.press(key)
            self.at = 0
        else:
            chosen = next((option for option in options if option.key == key), None)
        if chosen:
            self.close()
            chosen.do()

    def below(self, width: int) -> list[Row]:
        return []

    def rows(self, width: int, height: int) -> list[Row]:
        options = self.matching()
        head = ink.paragraph(self.text, width)[: max(1, height - 2)]
        head += self.search.rows(width, True) if self.search else []
        below = self.below(width)
        room = max(1, min(height - len(head) - len(below), 12 if self.search else height))
        keys = max((len(option.key) for option in self.options), default=0)
        rows = []
        for n, option in enumerate(options):
            mine = n == self.at
            left = [
                Span("▸" if mine else " ", "key"),
                Span(f"{option.key:<{keys}} ", "key"),
                Span(option.label, "title" if mine else "text"),
            ]
            room_right = max(width // 2, width - ink.width_of(left) - 2)
            detail = [Span(f"  {ink.clipped(option.detail, room_right - 2).rstrip()}", "faint")]
            row = ink.spread(left, detail, width) if abs(n - self.at) <= room else []
            rows.append(ink.clickable(row, f"option:{n}"))
        shown = ink.window(rows, room, self.at)
        return head + shown + [[]] * (room - len(shown) if self.search else 0) + below


def doing(table: "Table", key: str, label: str, command: Command, did: str) -> Option:
    return Option(key, label, lambda: table.run(command, did))


def opening(stage: Stage, key: str, label: str, dialog: Callable[[], Dialog]) -> Option:
    return Option(key, label, lambda: stage.open(dialog()))


def asking(
    table: "Table", key: str, label: str, verb: str, ghost: str, priced: bool = False
) -> Option:
    return opening(table, key, f"{label}…", lambda: line_prompt(table, label, verb, ghost, priced))


def who_menu(
    table: "Table", title: str, among: Iterable[Character], do: Callable[[Character], object]
) -> Menu:
    """Each character keeps the number that they have in the party pane."""
    numbers = {one.id: str(n) for n, one in enumerate(table.scene.party[:9], 1)}

    def option(one: Character) -> Option:
        return Option(numbers.get(one.id, ""), one.name, lambda: do(one))

    ones = list(among)
    menu = Menu(table, title, map(option, ones), "" if ones else "There is nobody to choose.")
    menu.at = next((n for n, one in enumerate(ones) if one.id == table.picked), 0)
    return menu
