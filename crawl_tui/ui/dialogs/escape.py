"""The escape dialog, and coming and going."""

from typing import TYPE_CHECKING

from crawl_tui.content.ranges import shown_range
from crawl_tui.engine.core.play import Order
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.explore import arrival, escape, expedition, waiting
from crawl_tui.engine.state import Character, Escaping
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Choice, Ticks
from crawl_tui.ui.dialogs.form import CommandForm
from crawl_tui.ui.dialogs.menu import Menu, asking, doing
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.stage import Dialog

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table

_OUTCOMES = {
    "trapped": "trapped",
    "grievous": "grievous wound",
    "wound": "wound",
    "item": "an item lost",
    "lost": "lost: a ration, and roll again",
    "half": "half HP",
    "unharmed": "unharmed",
}


def open_for(table: "Table") -> Dialog:
    if not table.state.group.outside:
        return EscapeForm(table)
    options = [
        doing(table, "e", "Enter again", arrival.Enter(), "enter"),
        asking(table, "d", "Pass days", "skip", "how many"),
    ]
    trapped = ", ".join(one.name for one in table.state.everyone() if one.where == "trapped")
    return Menu(table, "Outside", options, f"Still trapped below: {trapped}." if trapped else "")


class EscapeForm(CommandForm):
    verb = "go"

    def __init__(self, table: "Table") -> None:
        state, group = table.state, table.state.group
        able = state.able(group)
        ways: dict[str, str | Character] = {}
        if isinstance(group.job, Escaping):
            ways["go on rolling"] = "resume"
        ways |= {"roll to escape": "escape"} if able else {}
        ways["just leave"] = "leave"
        if any(one.where == "surface" and one.health != "dead" for one in state.members(group)):
            ways["bring back those outside"] = "enter"
        ways |= {f"rescue {one.name}": one for one in state.everyone() if one.where == "trapped"}
        self.way = Choice("How", ways)
        self.who = Ticks("Who", {one.name: one.id for one in able}, (one.id for one in able))
        self.who.shown = lambda: able and self.way.value in ("escape", "leave")
        super().__init__(table, "Escape", [self.way, self.who])

    def order(self) -> Order:
        way, who = self.way.value, self.who.value
        if isinstance(way, Character):
            return Order(expedition.Rescue(way.id), f"rescue {way.name}")
        if self.who.shown() and not who:
            raise Refusal("Tick someone to go.")
        who = [] if len(who) == len(self.who.options) else who
        commands = {
            "escape": escape.Escape(who),
            "leave": expedition.Leave(who),
            "enter": arrival.Enter(),
            "resume": waiting.Resume(),
        }
        return Order(commands[way], way)

    def below(self, width: int) -> list[Row]:
        if self.way.value not in ("escape", "resume"):
            return [[], [Span("No roll, and no time.", "faint")]]
        rules = self.table.game.now.content.rules.escape
        faces = [
            [Span(f"{shown_range(row.low, row.high)} ", "key"), Span(_OUTCOMES[row.effect])]
            for row in rules.rows
        ]
        head = Span(
            f"Each rolls {rules.dice} ({rules.rule}). It takes no time and no checks.", "faint"
        )
        return [[], [head], *ink.flowed(faces, width, "   ")]
