"""Starting, renaming and copying games."""

from pathlib import Path
from typing import TYPE_CHECKING

from crawl_tui.content import files, reader
from crawl_tui.content.parts import MOST_ROOMS, ContentError
from crawl_tui.games import library, starting
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Choice, Field, Text, switch
from crawl_tui.ui.dialogs.form import Ask, Form, whole_number
from crawl_tui.ui.ink import Row

if TYPE_CHECKING:
    from crawl_tui.ui.screens.home import Home


_GENERATED = "/generated"
_USUAL_ROOMS = 20


def rules_choice() -> Choice[str]:
    names = sorted(files.rule_sets(), key=lambda name: name not in (reader.USUAL_RULES, "vaarn"))
    return Choice("Rules", {name: name for name in names})


class NewGame(Form):
    verb = "start"

    def __init__(self, home: "Home", campaign: str | None = None) -> None:
        self.home = home
        self.campaigns = {name: _cover(path) for name, path in files.campaigns().items()}
        order = sorted(
            self.campaigns, key=lambda n: self.campaigns[n]["rules"] != reader.USUAL_RULES
        )
        options = {name: name for name in order} | {"generated": _GENERATED, "blank": ""}
        self.campaign = Choice("Campaign", options, campaign)
        self.rules = rules_choice()
        self.rules.shown = lambda: self.campaign.value not in self.campaigns
        self.rooms = Text("Rooms", ghost=str(_USUAL_ROOMS))
        self.rooms.shown = lambda: self.campaign.value == _GENERATED
        self.solo = switch("Played", "with a referee", "solo", any(x.solo for x in home.games[:1]))
        self.party = switch("Party", "none", "ready-made", True)
        self.name = Text("Name")
        fields = self.campaign, self.rules, self.solo, self.rooms, self.party, self.name
        super().__init__(home, "New game", fields)
        self.changed(self.campaign)

    def changed(self, field: Field) -> None:
        cover = self.campaigns.get(self.campaign.value)
        self.name.ghost = library.free_name(cover["name"] if cover else "Crawl")

    def below(self, width: int) -> list[Row]:
        text = "A clock and a torch, for any dungeon."
        if cover := self.campaigns.get(self.campaign.value):
            text = f"{cover['about']} ({cover['rules']})"
        elif self.campaign.value:
            text = "A site that nobody has seen, with a goal, locks, traps and secrets."
        rows = ink.paragraph(text, width, "faint")[:4]
        return [[], *rows, *[[]] * (4 - len(rows))]

    def submit(self) -> None:
        own, rooms = self.campaign.value in self.campaigns, None
        if self.rooms.shown():
            rooms = whole_number(self.rooms, most=MOST_ROOMS) if self.rooms.value else _USUAL_ROOMS
        warnings: list[str] = []
        path = starting.start(
            self.name.value.strip() or self.name.ghost,
            "" if own else self.rules.value,
            self.campaign.value if own else "",
            solo=self.solo.value,
            party=self.party.value,
            generate=rooms,
            warn=warnings.append,
        )
        table = self.home.play(path)
        if warnings:
            table.flash(" ".join(warnings), "warn")


def _cover(path: Path) -> dict[str, str]:
    """What a campaign says of itself. Its mistakes are reported when it is chosen."""
    try:
        table = reader.read_toml(path)
    except ContentError:
        table = {}
    rules = table.get("rules", reader.USUAL_RULES)
    return {
        "name": str(table.get("name", path.stem))[:40],
        "about": str(table.get("about", "")),
        "rules": rules if isinstance(rules, str) else "its own rules",
    }


def naming(home: "Home", game: library.Listed, copy: bool) -> Ask:
    name = Text("Name", library.free_name(game.name) if copy else game.name)
    act = library.copy if copy else library.rename
    title = f"{'Copy' if copy else 'Rename'} {game.name}"
    return Ask(home, title, [name], lambda: home.reload(act(game.path, name.value)))
