"""Splitting the party, and bringing it together."""

from typing import TYPE_CHECKING

from crawl_tui.engine.core.play import Order
from crawl_tui.engine.explore import groups
from crawl_tui.engine.state import in_order
from crawl_tui.errors import CrawlError
from crawl_tui.ui.dialogs.fields import Text, Ticks
from crawl_tui.ui.dialogs.form import Prompt, price_rows, quote, whole_number
from crawl_tui.ui.dialogs.menu import Menu, Option, doing, opening
from crawl_tui.ui.ink import Row
from crawl_tui.ui.stage import Dialog
from crawl_tui.words import count

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


def open_for(table: "Table") -> Dialog:
    return Groups(table) if len(table.state.groups) > 1 else _split(table)


class Groups(Menu):
    """The price of the join that is picked shows below."""

    def __init__(self, table: "Table") -> None:
        state = table.state
        options: list[Option] = []
        self.prices: dict[int, tuple[str, list[str]] | CrawlError] = {}
        others = [group for group in in_order(state.groups) if group is not state.group]
        for n, group in enumerate(others):
            name = groups.called(state, group)
            go, bring, play = ("", "", "") if n else ("j", "h", "p")
            for key, label, join in (
                (go, f"Go and join {name}", groups.Join(group.id)),
                (bring, f"Bring {name} here", groups.Join(group.id, here=True)),
            ):
                self.prices[len(options)] = quote(table, join)
                options.append(
                    doing(table, key, label, join, "join" + (" here" if join.here else ""))
                )
            switch = doing(table, play, f"Play {name}", groups.Switch(group.id), "switch")
            options.append(switch._replace(detail=_lead(group.turn - state.group.turn)))
        options.append(opening(table, "s", "Split again…", lambda: _split(table)))
        super().__init__(table, "Groups", options)

    def below(self, width: int) -> list[Row]:
        """As tall for one option as for another, so that the menu holds still."""
        prices = {n: price_rows(quoted, width)[:5] for n, quoted in self.prices.items()}
        rows = prices.get(self.at, [])
        return [[], *rows] + [[]] * (max(map(len, prices.values())) - len(rows))


def _lead(turns: int) -> str:
    if not turns:
        return "on the same turn"
    return f"{count(abs(turns), 'turn')} {'ahead' if turns > 0 else 'behind'}"


def _split(table: "Table") -> Prompt:
    who = Ticks("Who goes", {one.name: one.id for one in table.scene.party})
    name = Text("Called", ghost="after the first of them")
    stock = [Text(thing, "0", share=2) for thing, n in table.scene.stock.items() if n]

    def order() -> Order:
        taken = {field.label: whole_number(field, 0) for field in stock if field.value}
        return Order(groups.Split(who.value, name.value.strip()[:200], taken), "split")

    return Prompt(table, "Split the party", [who, name, *stock], order)
