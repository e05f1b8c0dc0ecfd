"""What a game writes in its journal's entries, beside the differences."""

from datetime import datetime
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from crawl_tui.content.campaign import Campaign, Content
from crawl_tui.content.rules import Page, RuleSet
from crawl_tui.content.shape import plain
from crawl_tui.content.site import Site
from crawl_tui.engine.core.play import Line, Play
from crawl_tui.engine.light import sight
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
    party = [
        character
        for character in state.party.values()
        if character.max_hp and character.where != "benched"
    ]
    hp = sum(max(0, character.hp or 0) for character in party if character.health != "dead")
    percent = (
        min(100, 100 * hp // sum(character.max_hp or 0 for character in party)) if party else 100
    )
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


def of_content(rules: RuleSet | None, campaign: Campaign | None) -> Plain:
    """The bulky parts are packed as JSON: thousands of rooms in TOML would take seconds to open."""
    entry: Plain = {}
    packed: dict[str, object] = {}
    if rules:
        entry["rules"], packed["reference"] = plain(replace(rules, reference={})), rules.reference
    if campaign:
        entry["campaign"], packed["sites"] = plain(replace(campaign, sites={})), campaign.sites
    texts = {key: msgspec.json.encode(value).decode() for key, value in packed.items()}
    return entry | ({"packed": texts} if texts else {})


def rules_in(entry: Plain) -> RuleSet:
    rules = msgspec.convert(entry["rules"], RuleSet)
    rules.reference = msgspec.json.decode(entry["packed"]["reference"], type=dict[str, Page])
    return rules


def campaign_in(entry: Plain) -> Campaign:
    campaign = msgspec.convert(entry["campaign"], Campaign)
    campaign.sites = msgspec.json.decode(entry["packed"]["sites"], type=dict[str, Site])
    return campaign


def of_revision(play: Play, old: Content, number: int) -> Plain:
    """Whatever content the step changed, for entry `number`, at which its state then points."""
    rules = None if play.content.rules is old.rules else play.content.rules
    campaign = None if play.content.campaign is old.campaign else play.content.campaign
    if rules:
        play.state.rules_at = number
    if campaign:
        play.state.campaign_at = number
    return of_content(rules, campaign)
