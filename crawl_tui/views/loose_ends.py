"""What the referee alone needs to remember of the dungeon between sessions."""

from collections.abc import Iterator

from crawl_tui.engine.core import places
from crawl_tui.engine.core.play import Line
from crawl_tui.engine.state import in_order
from crawl_tui.games.save import Moment
from crawl_tui.words import listed


def of(moment: Moment, lines: list[Line]) -> dict[str, list[str]]:
    """By heading. Only rooms that the lines passed through are looked at for secrets."""
    state, atlas = moment.state, moment.content.atlas
    passed = {line.place for line in lines}
    rooms = [p for p in sorted(state.visited) if p in atlas.rooms and atlas.title(p) in passed]
    missed = [text for place in rooms for text in _unfound(moment, place)]
    missed += [_placed(line) for line in lines if line.kind == "missed" and "key" not in line.facts]
    cleared = [_name(moment, place) for place, left in sorted(state.lairs.items()) if not left]
    return {
        "Missed": list(dict.fromkeys(missed)),
        "Spiked doors": list(_spiked(moment)),
        "Dropped gear": list(_dropped(moment)),
        "Cleared rooms": [listed(cleared)] * bool(cleared),
        "Secret notes": [line.text for line in lines if line.kind == "secret"],
    }


def _name(moment: Moment, place: str) -> str:
    return places.name(moment.state, moment.content, place) or "an unnamed place"


def _placed(line: Line) -> str:
    return f"{line.place or f'Turn {line.turn}'}: {line.facts.get('what', line.text)}"


def _unfound(moment: Moment, place: str) -> Iterator[str]:
    state, atlas = moment.state, moment.content.atlas
    things = [
        feature.name
        for feature in atlas.rooms[place].features
        if not places.in_view(state, place, feature)
    ]
    for way in atlas.ways(place):
        if not places.is_known(state, way):
            things.append(f"a secret {way.exit.name or 'door'} {way.way}".strip())
    if things:
        yield f"{atlas.title(place)}: {listed(things)}"


def _spiked(moment: Moment) -> Iterator[str]:
    state, atlas = moment.state, moment.content.atlas
    spiked = {key for key, door in state.doors.items() if door == "spiked"}
    for place in sorted(state.visited):
        for way in atlas.ways(place) if spiked else ():
            if way.key in spiked:
                spiked.remove(way.key)
                yield f"{atlas.title(place)}: the {places.door_name(way)} is spiked"
    for key in sorted(spiked):
        yield f"{_name(moment, key.rpartition('>')[0])}: a door is spiked"


def _dropped(moment: Moment) -> Iterator[str]:
    state = moment.state
    left = {
        place: [item.name for item in said.things] for place, said in sorted(state.places.items())
    }
    for light in in_order(state.lights):
        if light.lying:
            left.setdefault(light.lying, []).append(light.kind + (", burning" if light.lit else ""))
    return (f"{_name(moment, place)}: {listed(things)}" for place, things in left.items() if things)
