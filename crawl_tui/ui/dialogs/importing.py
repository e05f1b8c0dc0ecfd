"""Importing in the app: pick a file or paste a table, see what was found, and keep it."""

import os
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from crawl_tui.content import files, reader
from crawl_tui.content.ranges import shown_range
from crawl_tui.content.rules import RuleSet
from crawl_tui.content.writer import campaign_toml
from crawl_tui.engine.core import history
from crawl_tui.games import library, reloading
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs import games
from crawl_tui.ui.dialogs.fields import Choice, Field, Text, switch
from crawl_tui.ui.dialogs.form import Form
from crawl_tui.ui.dialogs.picker import Picker
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.screens.home import Home
from crawl_tui.ui.screens.table import Table
from crawl_tui.ui.stage import Stage
from crawl_tui.words import plain_line_ends


def open_for(stage: Stage) -> None:
    def chosen(path: Path) -> None:
        stage.open(Preview(stage, history.Import(str(path))))

    Picker(stage, "Import", chosen, partial(pasted, stage))


def pasted(stage: Stage, text: str) -> None:
    """Several lines are a table, and a file dropped on the window arrives as its path."""
    text = plain_line_ends(text)
    if "\n" in text.strip():
        stage.open(Preview(stage, history.Import(pasted=text), nameless=True))
    elif os.path.isfile(path := files.typed_path(text)):  # noqa: PTH113 - never raises
        stage.open(Preview(stage, history.Import(str(path))))


class Preview(Form):
    """At the table it adds to the running game; at home it makes a campaign."""

    verb = "import"

    def __init__(self, stage: Stage, command: history.Import, nameless: bool = False) -> None:
        self.command = command
        self.read = read = partial(reloading.imported, command)
        self.table = stage if isinstance(stage, Table) else None
        self.rules = games.rules_choice()
        self.rules.shown = lambda: not self.table
        self.found = read(self._rules())
        campaign = self.found.campaign
        self.name = Text("Name", ghost=campaign.name)
        self.name.shown = lambda: nameless
        tables = {"as they were": ""} | {name: name for name in campaign.tables}
        self.wandering = Choice("Encounters", tables, campaign.encounters)
        self.wandering.shown = lambda: campaign.tables and not campaign.sites
        self.stock = switch("Empty rooms", "stay empty", "are stocked")
        self.stock.shown = lambda: campaign.sites
        self.enter = switch("The party", "stays where it is", "goes in now", True)
        self.enter.shown = lambda: self.table and campaign.sites
        self.top = 0
        fields: list[Field] = [self.name, self.rules, self.wandering, self.stock, self.enter]
        super().__init__(stage, f"Import: {self.found.kind}", fields)

    def _rules(self) -> RuleSet:
        return (
            self.table.moment.content.rules if self.table else reader.load_rules(self.rules.value)
        )

    def changed(self, field: Field) -> None:
        if field is self.rules:
            self.found = self.read(self._rules())

    def press(self, key: str) -> None:
        if key in ("pageup", "pagedown"):
            self.top = max(0, self.top + (6 if key == "pagedown" else -6))
        else:
            super().press(key)

    def rows(self, width: int, height: int) -> list[Row]:
        fields = super().rows(width, height)
        rows = [row for line in self.found.summary() for row in ink.paragraph(line, width)]
        rows += [row for line in self.found.warnings for row in ink.paragraph(line, width, "warn")]
        rows += self._sample(width)
        room = max(1, height - len(fields) - 2)
        self.top = max(0, min(self.top, len(rows) - room))
        more = [ink.hint("pagedown", "for more")] * (len(rows) > self.top + room)
        return [*rows[self.top : self.top + room], *more, *[[]] * bool(fields), *fields]

    def _sample(self, width: int) -> list[Row]:
        """The first table's rows, so that a misread can be seen before it is kept."""
        tables = self.found.campaign.tables
        shown = tables.get(self.wandering.value) or next(iter(tables.values()), None)
        if not shown or self.found.campaign.sites:
            return []
        return [
            [Span(f"{shown_range(row.low, row.high):>7} ", "key"), Span(row.text, "faint")]
            for row in shown.rows
        ]

    def submit(self) -> None:
        command = replace(
            self.command,
            name=self.name.value.strip()[:200],
            stock=self.stock.value,
            encounters=self.wandering.value if self.wandering.shown() else None,
            enter=self.enter.value,
        )
        if self.table:
            self.table.run(command, "import")
            self.stage.dialogs.clear()
            return
        assert isinstance(self.stage, Home)
        found = reloading.imported(command, self._rules())
        stem = library.file_stem(found.campaign.name[:40]).lstrip("_")
        path = files.unused(files.home() / "campaigns", stem, ".toml")
        files.write_text(path, campaign_toml(found.campaign, self.rules.value))
        self.stage.dialogs[:] = [games.NewGame(self.stage, path.stem)]
