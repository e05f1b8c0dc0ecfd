"""What a game writes in its journal's entries, beside the differences."""

from datetime import datetime
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from crawl_tui.content.campaign import Campaign, Content
from crawl_tui.content.rules import RuleSet
from crawl_tui.content.shape import plain
from crawl_tui.content.site import Site
from crawl_tui.engine import sight
from crawl_tui.engine.play import Line, Play
from crawl_tui.engine.state import State
from crawl_tui.journal.difference import Plain

# The letters by which a timeline finds these without parsing; capitals if the players saw it.
MARKS = {"encounter": "e", "meeting": "e", "fight": "f", "rest": "r", "death": "d"}


class Cursor(NamedTuple):
    """`head` is the last entry in force; `redo` is the undo that a redo would take back."""

    head: int
    redo: int | None = None

    def fields(self) -> Plain:
        return {"head": self.head} | ({} if self.redo is None else {"redo": self.redo})


def cursor_at(number: int, entry: Plain) -> Cursor:
    return Cursor(entry.get("head", number), entry.get("redo"))


def stamp() -> Plain:
    return {"at": datetime.now().astimezone().replace(microsecond=0)}


def pulse(state: State, content: Content, log: list[Line]) -> str:
    """The turn, the light from 0 to 3, the party's HP in percent, and marks."""
    group = state.group
    party = [one for one in state.party.values() if one.max_hp and one.where != "benched"]
    hp = sum(max(0, one.hp or 0) for one in party if one.health != "dead")
    percent = min(100, 100 * hp // sum(one.max_hp or 0 for one in party)) if party else 100
    marks = {
        MARKS[line.kind].upper() if line.players else MARKS[line.kind]
        for line in log
        if line.kind in MARKS
    }
    light = sight.LEVELS.index(sight.level(state, content, group))
    return f"{group.turn} {light} {percent} {''.join(sorted(marks))}".strip()


def of_step(play: Play, did: str, links: Plain) -> Plain:
    """The timeline's scan relies on this order: at, pulse, did, after."""
    entry = stamp() | {"pulse": pulse(play.state, play.content, play.log), "did": did} | links
    for key, records in (("log", play.log), ("rolls", play.rolls)):
        if records:
            entry[key] = msgspec.to_builtins(records)
    return entry


def of_rules(rules: RuleSet) -> Plain:
    return {"rules": plain(rules)}


def of_campaign(campaign: Campaign) -> Plain:
    """Sites are packed as JSON: thousands of rooms in TOML would take seconds to open."""
    packed = {"packed": {"sites": msgspec.json.encode(campaign.sites).decode()}}
    return {"campaign": plain(replace(campaign, sites={}))} | (packed if campaign.sites else {})


def rules_in(entry: Plain) -> RuleSet:
    return msgspec.convert(entry["rules"], RuleSet)


def campaign_in(entry: Plain) -> Campaign:
    campaign = msgspec.convert(entry["campaign"], Campaign)
    if "packed" in entry:
        campaign.sites = msgspec.json.decode(entry["packed"]["sites"], type=dict[str, Site])
    return campaign


def of_revision(play: Play, old: Content, number: int) -> Plain:
    """Whatever content the step changed, for entry `number`, at which its state then points."""
    entry: Plain = {}
    if play.content.rules is not old.rules:
        entry, play.state.rules_at = entry | of_rules(play.content.rules), number
    if play.content.campaign is not old.campaign:
        entry, play.state.campaign_at = entry | of_campaign(play.content.campaign), number
    return entry
