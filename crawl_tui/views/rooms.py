"""A place as it can be shown: part of the filter in `audience`."""

from crawl_tui.content.atlas import Way, room_id, site_id
from crawl_tui.content.campaign import Content
from crawl_tui.content.site import OUTSIDE, Feature, Room
from crawl_tui.engine.core import places
from crawl_tui.engine.state import Place, State
from crawl_tui.views.scene import Doorway, Spot
from crawl_tui.words import listed, sentence


def spot(state: State, content: Content, players: bool) -> Spot | None:
    group = state.group
    name, room = places.name(state, content, group.place), places.room(state, content, group)
    left = [item.name for item in state.places.get(group.place, Place()).things]
    if group.outside or not name:
        return None
    shown = Spot(room_id(group.place) if room else name, name, keyed=bool(room), treasure=left)
    if not room:
        return shown
    ways = places.exits(state, content, group, secret_too=not players)
    shown.exits = [_doorway(state, content, letter, way, players) for letter, way in ways.items()]
    shown.searched = f"{group.place}?searched" in state.spent
    if players and state.visited[group.place] < places.EXPLORED:
        shown.text = "You have not had a proper look at this place. That takes light, and a turn."
        return shown
    shown.text = room.text
    for feature in room.features:
        if places.in_view(state, group.place, feature):
            taken = places.key_of(group.place, feature) in state.spent
            shown.features += [] if taken else [sentence(feature.text or feature.name)]
            shown.treasure += [] if taken else _treasure(content, feature)
    for key, trap in places.traps(state, content, group.place):
        if key in state.found:
            shown.features.append(f"Marked: {places.trap_name(content, group.place, key, trap)}.")
        elif trap.sign and trap.sign not in " ".join([shown.text, *shown.features]):
            shown.features.append(trap.sign)
    if state.solo and places.at_peace(state, group.place):
        shown.features.append("Those who live here let you be.")
    if not players:
        shown.secrets = secrets(state, content, group.place, room)
    return shown


def _treasure(content: Content, feature: Feature) -> list[str]:
    return feature.items + [f"{feature.coin:,} {content.rules.treasure.coin}"] * bool(feature.coin)


def secrets(state: State, content: Content, place: str, room: Room) -> list[str]:
    """For the referee alone."""
    found = []
    if room.inhabitants and state.lairs.get(place) != 0:
        found.append(f"here: {room.inhabitants}" + (f" ({room.says})" if room.says else ""))
    for feature in room.features:
        if not places.in_view(state, place, feature):
            worth = listed(_treasure(content, feature))
            how = (
                f" [{feature.verbs[0]} {feature.nouns[0]}]"
                if feature.verbs and feature.nouns
                else ""
            )
            found.append(f"{feature.kind}: {feature.name}{how}" + (f" ({worth})" if worth else ""))
    traps = [(places.key_of(place, trap), trap) for trap in room.traps]
    traps += [(f"{way.key}!", way.exit.trap) for way in content.atlas.ways(place) if way.exit.trap]
    for key, trap in traps:
        if key not in state.spent:
            found.append(" ".join(filter(None, (f"trap: {trap.name}", trap.damage, trap.text))))
    return found + [f"note: {room.notes}"] * bool(room.notes)


def _doorway(state: State, content: Content, letter: str, way: Way, players: bool) -> Doorway:
    door = places.door(state, way)
    known = way.to in state.visited or not players
    seen = known or way.to == OUTSIDE
    to = way.to.removeprefix(f"{site_id(state.group.place)}/")
    noun = way.exit.name or ("" if way.exit.door == "open" else "door")
    words = ["secret"] if way.exit.secret else []
    # An arch is not called open, but a door that was opened is.
    if door != "closed" and (door, way.exit.door) != ("open", "open"):
        words.append(door)
    if way.exit.one_way and known:
        words.append("one-way")
    if door in ("locked", "sealed") and way.exit.key and not players:
        noun += f" ({way.exit.key})"
    return Doorway(
        id=letter,
        key=way.key,
        way=way.way,
        what=" ".join([*words, noun or ("way" if words else "")]).strip(),
        door=door,
        to=to if seen else None,
        leads=(places.name(state, content, way.to) or to) if seen else "",
        new=way.to not in state.visited and way.to != OUTSIDE,
        unfound=not places.is_known(state, way),
    )
