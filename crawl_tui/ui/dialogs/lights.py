"""Lighting a light, and handling those that there are."""

from typing import TYPE_CHECKING

from crawl_tui.engine.core.play import Order
from crawl_tui.engine.light import handling, sight
from crawl_tui.engine.light.stock import SetStock, stock_names
from crawl_tui.engine.party import timers
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Choice, Text
from crawl_tui.ui.dialogs.form import Prompt, whole_number
from crawl_tui.ui.dialogs.menu import STEPS, who_menu
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.panes.lights import burning
from crawl_tui.ui.stage import Dialog
from crawl_tui.views.scene import Countdown, Flame
from crawl_tui.words import count

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


class Lights(Dialog):
    """The first row lights something for the picked character; the others are what is burning."""

    title = "Lights"

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self.table = table
        self.rules = table.game.now.content.rules
        kinds = {key: key for key in self.rules.lights}
        self.kind = Choice("", kinds, self.rules.burning.usual)
        self.at = 0

    @property
    def things(self) -> list[Flame | Countdown | None]:
        return [None, *self.table.scene.lights, *self.table.scene.timers]

    @property
    def chosen(self) -> Flame | Countdown | None:
        return self.things[min(self.at, len(self.things) - 1)]

    def hints(self) -> list[tuple[str, str]]:
        thing = self.chosen
        if thing is None:
            hints = [("enter", "light it"), ("←→", "kind"), ("1-9", "who"), ("n", "a new one")]
            return [*hints, ("k", "stock")]
        if isinstance(thing, Countdown):
            return [("t", "set the time"), ("delete", "end it")]
        kind = sight.kind_of(self.rules, thing.kind)
        hints = [("enter", "relight" if not thing.lit else "pick up" if thing.lying else "douse")]
        hints += (
            [("p", "pick up")] * (not thing.lit)
            if thing.lying
            else [("h", "hand over"), ("d", "drop")]
        )
        if kind.shielded_dim:
            hints.append(("s", "open" if thing.shielded else "shield"))
        return [*hints, *[("f", "refill")] * kind.refills, ("t", "time"), ("delete", "discard")]

    def press(self, key: str) -> None:
        thing = self.chosen
        if key in STEPS:
            self.at = (self.at + STEPS[key]) % len(self.things)
        elif key.startswith("row:"):
            self.at = int(key.removeprefix("row:"))
        elif key.startswith("kind:"):
            self.at, self.kind.at = 0, int(key.removeprefix("kind:"))
        elif key == "k":
            self.stage.open(stock_form(self.table))
        elif isinstance(thing, Flame):
            self._handle(thing, key)
        elif isinstance(thing, Countdown):
            self._retime(thing, key)
        elif key in ("enter", "n"):
            command = handling.Kindle(self.kind.value, self._bearer(), fresh=key == "n")
            self.table.run(command, f"light {self.kind.value}", self)
        elif key in ("left", "right", "←→"):
            self.kind.press("left" if key == "left" else "right")
        else:
            self.table.pick(key)

    def _bearer(self) -> str:
        able = [one.id for one in self.table.state.able(self.table.state.group)]
        return self.table.picked if self.table.picked in able else next(iter(able), "")

    def _handle(self, flame: Flame, key: str) -> None:
        table = self.table
        simple: dict[str, handling.Handling] = {
            "enter": "douse" if flame.lit else "relight",
            "d": "drop",
            "s": "unshield" if flame.shielded else "shield",
            "f": "refill",
            "delete": "discard",
            "backspace": "discard",
        }
        able = table.state.able(table.state.group)
        how: handling.Handling = "pickup" if flame.lying else "hand"
        key = "p" if key == "enter" and flame.lying and flame.lit else key
        if key in simple:
            table.run(handling.Handle(simple[key], [flame.id]), f"{simple[key]} {flame.kind}", self)
        elif key in ("h", "p") and not able:
            table.run(handling.Handle(how, [flame.id]), how, self)
        elif key in ("h", "p"):
            table.open(
                who_menu(
                    table,
                    f"Who takes the {flame.name}?",
                    able,
                    lambda one: table.run(handling.Handle(how, [flame.id], one.id), how, self),
                )
            )
        elif key == "t":
            left = Text("Turns", str(flame.turns_left or 0))

            def order() -> Order:
                return Order(
                    handling.Handle("burn", [flame.id], turns=whole_number(left, 0)), "burn"
                )

            table.open(Prompt(table, "Time left (0 for no limit)", [left], order))

    def _retime(self, timer: Countdown, key: str) -> None:
        if timer.id not in self.table.state.timers:
            return
        left = Text(f"{timer.unit.title()}s", str(timer.left))

        def order() -> Order:
            return Order(timers.SetTimer(timer.id, whole_number(left, 0)), "retime")

        if key in ("t", "enter"):
            self.table.open(Prompt(self.table, timer.name, [left], order))
        elif key in ("delete", "backspace"):
            self.table.run(timers.SetTimer(timer.id, 0), "retime", self)

    def rows(self, width: int, height: int) -> list[Row]:
        at = min(self.at, len(self.things) - 1)
        kind = self.rules.lights[self.kind.value]
        bearer = self.table.state.party.get(self._bearer())
        lasts = count(kind.turns, "turn") if kind.turns and self.rules.burning.timed else "no limit"
        facts = (
            f" · {lasts} · {kind.bright} ft bright"
            + (f", {kind.dim} dim" if kind.dim else "")
            + (f", {kind.arc}° arc" if kind.arc else "")
        )
        first = [Span(f" Light: {kind.name}" + (f" for {bearer.name}" if bearer else ""), "strong")]
        rows = [[*first, Span(facts, "faint")], *burning(self.table.scene, width - 1)]
        rows = [
            ink.clickable([Span("▸" if n == at else " ", "key"), *row], f"row:{n}")
            for n, row in enumerate(rows)
        ]
        kinds = [
            [
                Span("  "),
                *(span._replace(key=f"kind:{span.key}" if span.key else "") for span in row),
            ]
            for row in self.kind.rows(width - 2, at == 0)
        ]
        return ink.window([rows[0], *kinds, *rows[1:]], height, at + len(kinds) * bool(at))


def stock_form(table: "Table") -> Prompt:
    stock = table.state.group.stock
    names = stock_names(table.game.now.content.rules, stock)
    fields = [Text(name, str(stock.get(name, "")), "not counted", share=2) for name in names]

    def order() -> Order:
        counts = {f.label: whole_number(f, 0, 1_000_000) if f.value else None for f in fields}
        return Order(
            SetStock(
                {k: n for k, n in counts.items() if n is not None},
                uncounted=[k for k, n in counts.items() if n is None],
            ),
            "stock",
        )

    return Prompt(table, "Stock", fields, order)
