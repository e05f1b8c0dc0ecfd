"""Commands that need a file read, turned into ones that the engine can run."""

from pathlib import Path

from msgspec.structs import replace

from crawl_tui.content import files, reader
from crawl_tui.content.campaign import Campaign, Content
from crawl_tui.content.site import Site
from crawl_tui.engine import history
from crawl_tui.engine.revision import Revise
from crawl_tui.games.save import Moment
from crawl_tui.journal.difference import Plain


def resolved(command: history.SetRule | history.Reload, now: Moment, header: Plain) -> Revise:
    if isinstance(command, history.SetRule):
        rules = reader.overridden(now.content.rules, command.key, command.value)
        news = f"House rule: {command.key} = {command.value}."
        return Revise(Content(rules, now.content.campaign), news, {command.key: command.value})
    rules_file, campaign_file = (
        str(header.get("rules_file", "")),
        str(header.get("campaign_file", "")),
    )
    if command.file:
        path = files.find(
            command.file, files.rule_sets() | files.campaigns(), "rule set or campaign"
        )
        if reader.is_rule_set(path):
            rules_file, campaign_file = str(path), ""
        else:
            rules_file, campaign_file = "", str(path)
    source: Path | None = None
    if campaign_file:
        source = files.find(campaign_file, files.campaigns(), "campaign")
    fresh = reader.load(rules_file or ("" if source else now.content.rules.name), source)
    rules = fresh.rules
    for key, value in sorted(now.state.house.items()):
        rules = reader.overridden(rules, key, value)
    campaign = _keeping(now.content.campaign, fresh.campaign) if source else now.content.campaign
    news = f"Reloaded: {rules.name}" + f" and {campaign.name}" * bool(source)
    return Revise(Content(rules, campaign), f"{news}.")


def _keeping(old: Campaign, new: Campaign) -> Campaign:
    """What was added in play is not in the file, and must not be lost with the old text."""
    sites = {key: _site_keeping(old.sites.get(key), site) for key, site in new.sites.items()}
    return replace(
        new,
        sites=sites | {key: site for key, site in old.sites.items() if key not in sites},
        tables=old.tables | new.tables,
        creatures=old.creatures | new.creatures,
    )


def _site_keeping(old: Site | None, new: Site) -> Site:
    rooms = dict(new.rooms)
    for number, room in old.rooms.items() if old else ():
        if room.added:
            rooms.setdefault(number, room)
    for number, room in old.rooms.items() if old else ():
        if number in new.rooms:
            written = {one.to for one in rooms[number].exits}
            dug = [
                one for one in room.exits if one.added and one.to not in written and one.to in rooms
            ]
            rooms[number] = replace(rooms[number], exits=rooms[number].exits + dug)
    return replace(new, rooms=rooms)
