"""The oracle, acting in one's own words, the journal, and the ending."""

from typing import TYPE_CHECKING

from crawl_tui.commands.solo import even_odds
from crawl_tui.engine import notes
from crawl_tui.engine.core.play import Order
from crawl_tui.engine.solo import acting, oracle
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Choice, Text
from crawl_tui.ui.dialogs.form import CommandForm, Prompt
from crawl_tui.ui.dialogs.help import Page
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.panes import place
from crawl_tui.ui.stage import Dialog
from crawl_tui.views.ending import ending
from crawl_tui.words import plain_line_ends, printable

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


def ask(table: "Table") -> Prompt:
    rules = table.game.now.content.rules.solo
    question = Text("Ask", ghost="a question with a yes or a no")
    odds = Choice("Odds", {name: name for name in rules.odds}, even_odds(rules.odds))
    prompt = Choice("Or draw", {"nothing": ""} | {name: name for name in rules.prompts})

    def order() -> Order:
        if prompt.value:
            return Order(notes.RollTable(prompt.value), f"table {prompt.value}")
        return Order(oracle.Consult(question.value, odds.value), "ask")

    return Prompt(table, "Oracle", [question, odds, prompt], order)


class Act(CommandForm):
    """It shows the room's words while one types, and never a list of what might work."""

    verb = "try it"

    def __init__(self, table: "Table") -> None:
        self.text = Text("", ghost="in your own words: look behind the curtain")
        state = table.state
        self.stuck = (
            state.room(state.group.place).misses >= table.game.now.content.rules.solo.misses
        )
        super().__init__(table, "What do you do?", [self.text])

    def hints(self) -> list[tuple[str, str]]:
        return [*super().hints(), *[("tab", "ask for a hint")] * self.stuck]

    def press(self, key: str) -> None:
        if key == "tab" and self.stuck:
            self.table.run(acting.Hint(), "hint", self)
        else:
            super().press(key)

    def order(self) -> Order:
        return Order(acting.Act(self.text.value.strip()), "act")

    def rows(self, width: int, height: int) -> list[Row]:
        spot = self.table.scene.place
        about = place.reading(spot, width)[: max(0, height - 2)] if spot else []
        return [*about, *[[]] * bool(about), *super().rows(width, height)]


class Journal(Dialog):
    """What is typed is kept if the dialog is put away, until it is written."""

    title = "Journal"

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self.table = table
        self.text = Text("")
        self.text.set(table.draft)
        self._width = 70

    def hints(self) -> list[tuple[str, str]]:
        return [("tab", "write it"), ("enter", "new line")]

    def paste(self, text: str) -> None:
        self.text.insert(printable(plain_line_ends(text)))
        self.table.draft = self.text.value

    def press(self, key: str) -> None:
        text = self.text
        if key in ("tab", "ctrl+d"):
            self.table.run(notes.WriteJournal(text.value), "journal", self)
            text.set("")
        elif key == "enter":
            text.insert("\n")
        elif key in ("up", "down"):
            step = self._width if key == "down" else -self._width
            text.cursor = max(0, min(text.cursor + step, len(text.value)))
        else:
            text.press(key)
        self.table.draft = text.value

    def rows(self, width: int, height: int) -> list[Row]:
        self._width, text = width, self.text
        # A mark that no text holds stands in for the cursor while the lines are wrapped.
        lines = ink.wrap(f"{text.value[: text.cursor]}\uffff{text.value[text.cursor :]}", width - 1)
        rows, at = [], 0
        for n, line in enumerate(lines):
            before, cursor, behind = line.partition("\uffff")
            at = n if cursor else at
            under = [Span(behind[:1] or " ", "picked"), Span(behind[1:])] if cursor else []
            rows.append([Span(before), *under])
        return ink.window(rows + [[]] * (6 - len(rows)), min(height, 12), at)


def the_end(table: "Table") -> Page:
    told = ending(table.game.now)

    def rows(width: int) -> list[Row]:
        lines = [[], ink.centred([Span(" ".join(told.title.upper()), "title")], width), []]
        lines += [*ink.paragraph(told.story, width, "strong"), []]
        lines += ink.paragraph(" · ".join(told.figures), width, "accent")
        return [*lines, [], *(row for fate in told.fates for row in ink.paragraph(fate, width)), []]

    return Page(table, "The end of the crawl", rows)
