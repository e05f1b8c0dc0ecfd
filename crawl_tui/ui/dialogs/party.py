"""The party's roster, with the picked character's sheet."""

from typing import TYPE_CHECKING

from crawl_tui.engine.core.play import Order
from crawl_tui.engine.party import gear, roster
from crawl_tui.engine.state import Character
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Choice, Text
from crawl_tui.ui.dialogs.form import Prompt, whole_number
from crawl_tui.ui.dialogs.sheet import SheetForm
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.stage import Dialog
from crawl_tui.words import signed

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


class Party(Dialog):
    """The party pane stays in view above it, and serves as its list."""

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self.table = table

    def hints(self) -> list[tuple[str, str]]:
        if not self.table.picked:
            return [("a", "add a character")]
        benched = self.table.picked_one().where == "benched"
        return [
            ("enter", "edit"),
            ("1-9", "pick"),
            ("a", "add"),
            ("g", "give"),
            ("c", "cast"),
            ("<", "forward"),
            (">", "back"),
            ("b", "unbench" if benched else "bench"),
            ("delete", "remove"),
        ]

    def press(self, key: str) -> None:
        table = self.table
        if key == "a" or (key == "enter" and not table.picked):
            table.open(SheetForm(table, None))
        elif table.pick(key) or not table.picked:
            return
        elif key == "enter":
            table.open(SheetForm(table, table.picked_one()))
        else:
            self._for(table.picked_one(), key)

    def _for(self, one: Character, key: str) -> None:
        table = self.table
        if key == "b":
            table.run(roster.Bench(one.id, one.where != "benched"), f"bench {one.name}")
        elif key == "c":
            table.run(roster.Cast(one.id), f"cast {one.name}")
        elif key in ("delete", "backspace"):
            table.run(roster.Remove(one.id), f"remove {one.name}")
        elif key == "g" and len(table.scene.party) > 1:
            table.open(_give(table, one))
        elif key in ("<", ">"):
            order = [member.id for member in table.scene.party]
            at = order.index(one.id)
            to = at + (1 if key == ">" else -1)
            if 0 <= to < len(order):
                order[at], order[to] = order[to], order[at]
                table.run(roster.March(order), "order")
        elif key in ("-", "+", "=", "u", "U"):
            table.press(key)

    def rows(self, width: int, height: int) -> list[Row]:
        member = next((m for m in self.table.scene.party if m.id == self.table.picked), None)
        if not member:
            self.title = "Party"
            return [[Span("Nobody yet. Only a name is needed.", "faint")]]
        one, rules = self.table.picked_one(), self.table.game.now.content.rules
        self.title = " · ".join(
            filter(None, (one.name, one.role, "hireling" if one.hireling else "", member.status))
        )
        plain = bool(rules.abilities.modifiers)
        scores = {name.upper(): n if plain else signed(n) for name, n in member.abilities.items()}
        facts = {
            "HP": None if one.hp is None else f"{one.hp}/{one.max_hp}",
            "Armour": one.armour,
            "Weapon": f"{one.weapon} {one.damage}".strip() or None,
            "Speed": member.speed,
            "Food": one.food,
            "Water": one.water,
            "Slots": member.slots and f"{member.slots_used}/{member.slots}",
            "Spell slots": f"{one.spell_slots}/{one.max_spell_slots}"
            if one.max_spell_slots
            else None,
            "Fatigue": one.fatigue or None,
            "Darkvision": one.darkvision or None,
            "Sees": ", ".join([member.sees, *member.penalties]),
            "XP": one.xp or None,
            rules.treasure.coin: one.coin or None,
        }
        rows = []
        for values in (scores, facts):
            pairs = [
                [Span(f"{k} ", "faint"), Span(str(v))] for k, v in values.items() if v is not None
            ]
            rows += ink.flowed(pairs, width)
        wounds = [f"{w.name} ({w.text})" if w.text else w.name for w in one.wounds]
        rows += ink.paragraph(", ".join(member.items), width)
        rows += ink.paragraph(", ".join(wounds + member.conditions), width, "warn")
        rows += ink.paragraph(one.notes, width, "faint")
        return rows + [[]] * (5 - len(rows))


def _give(table: "Table", giver: Character) -> Prompt:
    things = ["food", "water", *(item.name for item in giver.items)]
    what = Choice("What", {thing: thing for thing in things})
    taker = Choice("To", {m.name: m.id for m in table.scene.party if m.id != giver.id})
    number = Text("How many", "1")
    number.shown = lambda: what.value in ("food", "water")

    def order() -> Order:
        return Order(gear.Give(giver.id, taker.value, what.value, whole_number(number)), "give")

    return Prompt(table, f"{giver.name} gives", [what, taker, number], order)
