"""Editing a character's sheet, or adding a character."""

from typing import TYPE_CHECKING

from crawl_tui.commands.sheets import read_changes
from crawl_tui.engine.core.play import Order
from crawl_tui.engine.party import roster, sheet
from crawl_tui.engine.party.sheet import AnyChange
from crawl_tui.engine.state import Character
from crawl_tui.ui.dialogs.fields import Text
from crawl_tui.ui.dialogs.form import CommandForm

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table

_LABELS = {
    "hp": "HP",
    "max_hp": "Max HP",
    "spell_slots": "Spells",
    "max_spell_slots": "Max spells",
    "xp": "XP",
}
_GHOSTS = {"items": "Rope, Mail (3 slots)", "name": "all that is needed", "damage": "1d6"}


class SheetForm(CommandForm):
    verb = "save"

    def __init__(self, table: "Table", one: Character | None) -> None:
        rules = table.game.now.content.rules
        self.one = one
        layout = [
            (2, ["name", "role"]),
            (3, ["hp", "max_hp", "armour", *rules.abilities.names, "food", "water", "speed"]),
            (3, ["weapon", "damage", "attack", "spell_slots", "max_spell_slots", "fatigue"]),
            (
                3,
                [
                    "darkvision",
                    "search",
                    "save",
                    "status",
                    "size",
                    "hireling",
                    "xp",
                    "coin",
                    "share",
                ],
            ),
            (1, ["items", "wounds", "conditions", "notes"]),
        ]
        self.texts: dict[str, Text] = {}
        for share, keys in layout:
            for key in keys:
                label = (
                    key.upper() if key in rules.abilities.names else _LABELS.get(key, key.title())
                )
                value = sheet.shown(rules, one, key) if one else ""
                text = self.texts[key] = Text(label, value, _GHOSTS.get(key, ""), share)
                # Typing in a list adds to it.
                text.untouched &= share > 1
        self.before = {key: text.value for key, text in self.texts.items()}
        super().__init__(table, one.name if one else "New character", list(self.texts.values()))

    def changes(self) -> list[AnyChange]:
        rules = self.table.moment.content.rules
        edited = {k: t.value.strip() for k, t in self.texts.items() if t.value != self.before[k]}
        changed = [one for key, text in edited.items() for one in read_changes(rules, key, text)]
        # A maximum comes first, so that it doesn't cut down the value typed beside it.
        return sorted(changed, key=lambda change: not change.key.startswith("max_"))

    def submit(self) -> None:
        if self.one and not self.changes():
            self.close()
        else:
            super().submit()

    def accepted(self) -> None:
        self.close()
        if not self.one:
            self.table.picked = self.table.state.order[-1] if self.table.state.order else ""

    def order(self) -> Order:
        if self.one:
            return Order(roster.Edit(self.one.id, self.changes()), f"set {self.one.name}")
        name = self.texts["name"].value.strip()
        changes = [change for change in self.changes() if change.key != "name"]
        return Order(roster.Add(name, changes), f"add {name}")
