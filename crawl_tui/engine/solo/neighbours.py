"""True word of the rooms next door."""

from crawl_tui.content.campaign import Content
from crawl_tui.engine.core import places
from crawl_tui.engine.encounters import bands
from crawl_tui.engine.state import State
from crawl_tui.words import listed, plural


def fact(state: State, content: Content) -> str:
    """Of one that the party has not seen, or been told of here."""
    told = " ".join(state.room(state.group.place).heard)
    for way in places.exits(state, content, state.group, secret_too=False).values():
        room, there = content.atlas.rooms.get(way.to), f"beyond the {places.door_name(way)}"
        if not room or state.has_visited(way.to) or there in told:
            continue
        if living := places.inhabitants(state, content, way.to):
            names = listed(plural(band.name) for band in bands.in_text(content, living))
            return f"there are {names} {there}"
        if room.traps or way.exit.trap:
            return f"there is a trap {there}"
        return f"nothing lives {there}"
    return ""


def rumour(state: State, content: Content) -> str:
    known = fact(state, content)
    return f"They say that {known}." if known else ""
