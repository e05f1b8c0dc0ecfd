"""What was understood of a key or a bestiary, room by room. It is full of spoilers."""

from collections.abc import Iterator

from crawl_tui.content.campaign import Campaign, Content
from crawl_tui.content.rules import RuleSet
from crawl_tui.content.site import Room
from crawl_tui.engine.effects import foe_figures
from crawl_tui.engine.encounters import bands
from crawl_tui.words import count, some

_MOST_LISTED = 300


def details(campaign: Campaign, rules: RuleSet) -> Iterator[tuple[str, str]]:
    """A name, and what is known of it."""
    content = Content(rules, campaign)
    for site in campaign.sites.values():
        keyed = [(number, room) for number, room in site.rooms.items() if room.key or room.title]
        for number, room in keyed[:_MOST_LISTED]:
            yield f"{number} {room.title}".strip(), _room(content, room)
        if site.key:
            lines = count(sum(bool(line.strip()) for line in site.key.split("\n")), "line")
            yield "In no room", f"{lines}, kept to be read at the table"
    for name, creature in list(campaign.creatures.items())[:_MOST_LISTED]:
        yield name, " · ".join(foe_figures.understood(rules, creature))


def _room(content: Content, room: Room) -> str:
    parts = [bands.understood(content, band) for band in bands.in_text(content, room.inhabitants)]
    if room.treasure:
        parts.append(some([thing.written for thing in room.treasure], 6))
    if room.links:
        parts.append(f"see {', '.join(room.links)}")
    return "; ".join(parts)
