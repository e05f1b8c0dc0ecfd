"""What the app asks in the middle of a command."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from crawl_tui.engine.core.play import Order
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.games.game import Doing
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.menu import Menu, Option
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.panes.log import TONE
from crawl_tui.ui.stage import Dialog
from crawl_tui.views.audience import allowed
from crawl_tui.words import capital

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


def anyway(
    table: "Table", order: Order, refusal: Refusal, accepted: Callable[[], object] | None
) -> Menu:
    insisted = replace(order, did=f"{order.did} anyway", anyway=True)
    options = [
        Option("n", "Leave it", lambda: None),
        Option("y", "Do it anyway", lambda: table.give(insisted, accepted), "the log will say so"),
    ]
    return Menu(table, "Against the rules", options, str(refusal))


class RealDie(Dialog):
    title = "Real dice"

    def __init__(self, table: "Table", doing: Doing) -> None:
        super().__init__(table)
        assert doing.question
        self.table = table
        self.doing = doing
        self.question = doing.question
        self.digits = ""

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "done" if self.digits else "the app rolls it"), ("r", "roll the rest")]

    def press(self, key: str) -> None:
        if key == "backspace":
            self.digits = self.digits[:-1]
        elif len(key) == 1 and "0" <= key <= "9":
            self.digits = (self.digits + key)[:7]
        elif key in ("enter", "r") or (key == "space" and self.digits):
            digits, self.digits = self.digits, ""
            face = 100 if digits == "00" else int(digits) if digits else None
            self.table.game.answer(self.doing, face, roll_the_rest=key == "r")
            self.close()
            self.table.follow(self.doing)

    def rows(self, width: int, height: int) -> list[Row]:
        told = allowed(self.doing.log, self.table.to)[-8:]
        rows = [
            row
            for line in told
            for row in ink.paragraph(line.text, width, TONE.get(line.kind, "text"))
        ]
        so_far = ", ".join("rolled" if face is None else str(face) for face in self.doing.faces)
        ask = [Span(f"{capital(self.question.why)}: "), Span(f"d{self.question.sides} ", "title")]
        ask += [Span(self.digits, "field"), Span(" ", "picked")]
        if so_far:
            ask.append(Span(f"  after {so_far}", "faint"))
        return [*rows, *[[]] * bool(rows), ask][-height:]
