"""Splitting the party, and bringing it together."""

from typing import TYPE_CHECKING

from crawl_tui.engine import groups
from crawl_tui.engine.play import Order
from crawl_tui.engine.state import in_order
from crawl_tui.ui.dialogs.fields import Text, Ticks
from crawl_tui.ui.dialogs.form import Prompt, quote, whole_number
from crawl_tui.ui.dialogs.menu import Menu, doing, opening
from crawl_tui.ui.stage import Dialog

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


def open_for(table: "Table") -> Dialog:
    others = [group for group in in_order(table.state.groups) if group.id != table.state.active]
    if not others:
        return _split(table)
    options = []
    for n, group in enumerate(others):
        join = groups.Join(group.id)
        cost = quote(table, join)
        detail = " · ".join([cost[0], *cost[1]]) if isinstance(cost, tuple) else str(cost)
        joining = doing(table, "" if n else "j", f"Join {group.name}", join, "join")
        play = f"Play {group.name}'s group, at turn {group.turn}"
        options += [
            joining._replace(detail=detail),
            doing(table, "" if n else "p", play, groups.Switch(group.id), "switch"),
        ]
    return Menu(
        table, "Groups", [*options, opening(table, "s", "Split again…", lambda: _split(table))]
    )


def _split(table: "Table") -> Prompt:
    who = Ticks("Who goes", {one.name: one.id for one in table.scene.party})
    name = Text("Called", ghost="after the first of them")
    stock = [Text(thing, "0", share=2) for thing, n in table.scene.stock.items() if n]

    def order() -> Order:
        taken = {field.label: whole_number(field, 0) for field in stock if field.value}
        return Order(groups.Split(who.value, name.value.strip()[:200], taken), "split")

    return Prompt(table, "Split the party", [who, name, *stock], order)
