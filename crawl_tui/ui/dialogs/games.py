"""Starting, renaming and copying games."""

from pathlib import Path
from typing import TYPE_CHECKING

from crawl_tui.content import files, reader
from crawl_tui.content.parts import ContentError
from crawl_tui.games import library, starting
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Choice, Field, Text, switch
from crawl_tui.ui.dialogs.form import Ask, Form
from crawl_tui.ui.ink import Row

if TYPE_CHECKING:
    from crawl_tui.ui.screens.home import Home


class NewGame(Form):
    verb = "start"

    def __init__(self, home: "Home") -> None:
        self.home = home
        self.campaigns = {name: _cover(path) for name, path in files.campaigns().items()}
        order = sorted(
            self.campaigns, key=lambda n: self.campaigns[n]["rules"] != reader.USUAL_RULES
        )
        self.campaign = Choice("Campaign", {name: name for name in order} | {"blank": ""})
        names = sorted(
            files.rule_sets(), key=lambda name: name not in (reader.USUAL_RULES, "vaarn")
        )
        self.rules = Choice("Rules", {name: name for name in names})
        self.rules.shown = lambda: not self.campaign.value
        self.party = switch("Party", "none", "ready-made", True)
        self.name = Text("Name")
        super().__init__(home, "New game", [self.campaign, self.rules, self.party, self.name])
        self.changed(self.campaign)

    def changed(self, field: Field) -> None:
        cover = self.campaigns.get(self.campaign.value)
        self.name.ghost = library.free_name(cover["name"] if cover else "Crawl")

    def below(self, width: int) -> list[Row]:
        cover = self.campaigns.get(self.campaign.value)
        text = (
            f"{cover['about']} ({cover['rules']})"
            if cover
            else "A clock and a torch, for any dungeon."
        )
        rows = ink.paragraph(text, width, "faint")
        return [[], *rows, *[[]] * (2 - len(rows))]

    def submit(self) -> None:
        campaign = self.campaign.value
        name = self.name.value.strip() or self.name.ghost
        path = starting.start(
            name, "" if campaign else self.rules.value, campaign, party=self.party.value
        )
        self.home.play(path)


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
