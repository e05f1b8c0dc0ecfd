"""Logging loot, and sharing it out."""

import re
from typing import TYPE_CHECKING

from crawl_tui.engine.core.play import Order
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.explore import discovery
from crawl_tui.engine.party import treasure
from crawl_tui.errors import CrawlError
from crawl_tui.notation.money import Money
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Field, Text, Ticks
from crawl_tui.ui.dialogs.form import CommandForm, whole_number
from crawl_tui.ui.dialogs.menu import Menu, asking, doing, opening
from crawl_tui.ui.ink import Row, Span
from crawl_tui.words import listed

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table

_MOST = 1_000_000_000


def menu(table: "Table") -> Menu:
    scene, coin = table.scene, table.game.now.content.rules.treasure.coin
    options = [
        asking(table, "l", "Log loot", "loot", "a value, a name or both: 1,260 silver chalice"),
        opening(table, "s", "Share it out…", lambda: ShareForm(table)),
    ]
    if scene.place and scene.place.treasure:
        options.insert(
            0, doing(table, "t", f"Take {listed(scene.place.treasure)}", discovery.Take(), "take")
        )
    things = [f"{name or 'coin'} ({value:,})" if value else name for name, value in scene.loot]
    total = sum(value for _, value in scene.loot)
    return Menu(
        table,
        "Treasure",
        options,
        f"{total:,} {coin}: {listed(things)}." if things else "No loot yet.",
    )


class ShareForm(CommandForm):
    verb = "share"

    def __init__(self, table: "Table") -> None:
        state = table.state
        self.rules = table.game.now.content.rules
        self.carried = treasure.carried(state)
        self.total = Text("Value", str(int(self.carried)), share=2)
        self.xp = Text("More XP", ghost="0", share=2)
        self.absent = Ticks("Count in", {"the dead": "dead", "the trapped": "trapped"})
        self.absent.shown = lambda: any(
            o.health == "dead" or o.where == "trapped" for o in state.party.values()
        )
        self.shares = {one.id: Text(one.name, share=3) for one in state.everyone()}
        super().__init__(
            table, "Share out", [self.total, self.xp, self.absent, *self.shares.values()]
        )
        self.changed(self.absent)

    def changed(self, field: Field) -> None:
        usual = treasure.Share(
            dead="dead" in self.absent.value, trapped="trapped" in self.absent.value
        )
        for who, text in self.shares.items():
            share = usual.usual_share(self.rules, self.table.state.party[who])
            text.ghost = f"{share:g} share" if share else "no share"

    def command(self) -> treasure.Share:
        typed = {who: text.value.strip() for who, text in self.shares.items() if text.value.strip()}
        if not all(
            re.fullmatch(r"[0-9]{1,2}(\.[0-9]{0,3})?|\.[0-9]{1,3}", x) for x in typed.values()
        ):
            raise Refusal("A share is a number such as 1, 0.5 or 0.")
        total = whole_number(self.total, 0, _MOST)
        return treasure.Share(
            None if total == int(self.carried) else Money(total),
            whole_number(self.xp, 0, _MOST) if self.xp.value else 0,
            {who: float(share) for who, share in typed.items()},
            dead="dead" in self.absent.value,
            trapped="trapped" in self.absent.value,
        )

    def order(self) -> Order:
        return Order(self.command(), "share")

    def below(self, width: int) -> list[Row]:
        try:
            division = self.command().division(self.table.state, self.rules)
        except CrawlError as error:
            return [[], *ink.paragraph(str(error), width, "faint")]
        coin = self.rules.treasure.coin
        awards = [
            [
                Span(f"{award.character.name} "),
                Span(f"{award.coin:,}", "good"),
                Span(f" +{award.xp:,} XP" if award.xp else "", "faint"),
            ]
            for award in division.awards
        ]
        left = Span(f"{division.remainder:,} {coin} left over, of {division.total:,}", "title")
        return [[], *ink.flowed(awards, width, "   "), [left]]
