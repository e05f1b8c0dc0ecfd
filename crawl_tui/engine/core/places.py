"""Places. An id is "site/room", "=name" for one that the referee typed, or "~n" for the rest."""

from itertools import count

from crawl_tui.content.atlas import Way
from crawl_tui.content.campaign import Content
from crawl_tui.content.parts import Level, Obscured
from crawl_tui.content.site import OUTSIDE, Feature, Room, Trap
from crawl_tui.engine.state import Group, Place, State
from crawl_tui.words import fold

# How well a room is known: run through, looked at, or put on the map (V2, A10).
PASSED, EXPLORED, MAPPED = 1, 2, 3


def nameless(state: State) -> str:
    return state.new_id("~")


def typed(state: State, text: str) -> str:
    place = f"={fold(text)}"
    state.places.setdefault(place, Place(text))
    return place


def name(state: State, content: Content, place: str) -> str:
    if place in content.atlas.rooms:
        return content.atlas.title(place)
    return state.places[place].name if place in state.places else ""


def room(state: State, content: Content, group: Group) -> Room | None:
    """The keyed room that a group is in. One that is only being rehearsed tells nothing."""
    known = not group.outside and group.place in state.visited
    return content.atlas.rooms.get(group.place) if known else None


def own_light(state: State, content: Content, group: Group) -> Level:
    """Underground is dark unless the place or the referee says otherwise (C8)."""
    if group.outside:
        return "bright"
    said, keyed = state.places.get(group.place), room(state, content, group)
    return (said and said.light) or (keyed and keyed.light) or "darkness"


def obscured(state: State, content: Content, group: Group) -> Obscured:
    said, keyed = state.places.get(group.place), room(state, content, group)
    return (
        "none"
        if group.outside
        else (said and said.obscured) or (keyed and keyed.obscured) or "none"
    )


def key_of(place: str, thing: Feature | Trap) -> str:
    """By name, so that what was found stays found when the file is edited around it."""
    return f"{place}{'!' if isinstance(thing, Trap) else '#'}{fold(thing.name)}"


def at_peace(state: State, place: str) -> bool:
    """Whether a room's inhabitants have been met, and let the party be."""
    return f"{place}?peace" in state.spent


def is_known(state: State, way: Way) -> bool:
    return not way.exit.secret or way.key in state.found


def in_view(state: State, place: str, feature: Feature) -> bool:
    return feature.kind == "obvious" or key_of(place, feature) in state.found


def exits(state: State, content: Content, group: Group, secret_too: bool) -> dict[str, Way]:
    """By letter. Secret exits come last, so that no gap in the letters gives one away."""
    ways = [] if group.outside else content.atlas.ways(group.place)
    ways = sorted(
        ways, key=lambda way: (way.exit.secret, not is_known(state, way), way.to == OUTSIDE)
    )
    ways = [way for way in ways if secret_too or is_known(state, way)]
    # Where a way goes east, "move e" must not take the fifth exit.
    initials = {fold(way.way[:1]) for way in ways if not way.exit.secret}
    letters = (chr(97 + n % 26) * (1 + n // 26) for n in count())
    return dict(zip((x for x in letters if x not in initials), ways, strict=False))


def traps(state: State, content: Content, place: str) -> list[tuple[str, Trap]]:
    """Those of a room and of its known exits that have not gone off, each with its key."""
    found = [(key_of(place, trap), trap) for trap in content.atlas.rooms[place].traps]
    for way in content.atlas.ways(place):
        if way.exit.trap and is_known(state, way):
            found.append((f"{way.key}!", way.exit.trap))
    return [(key, trap) for key, trap in found if key not in state.spent]


def trap_name(content: Content, place: str, key: str, trap: Trap) -> str:
    way = next((way for way in content.atlas.ways(place) if f"{way.key}!" == key), None)
    return f"a trap{f' on the {door_name(way)}' if way else ''}: {trap.name}"


def door(state: State, way: Way) -> str:
    """How it stands now: as it was written, or "closed", "open" or "spiked" since."""
    return state.doors.get(way.key, way.exit.door)


def door_name(way: Way) -> str:
    noun = way.exit.name or ("way" if way.exit.door == "open" else "door")
    return f"{noun} {way.way}" if way.way else noun


def carries(state: State, group: Group, tool: str) -> bool:
    things = [item.name for character in state.present(group) for item in character.items]
    things += [loot.name for loot in group.loot]
    return bool(tool) and any(fold(tool) in fold(thing) for thing in things)
