"""Rooms and exits that the referee adds in play."""

from msgspec.structs import replace

from crawl_tui.content.atlas import site_id
from crawl_tui.content.parts import MOST_ROOMS
from crawl_tui.content.site import Door, Exit, Room
from crawl_tui.engine.core import places
from crawl_tui.engine.core.log import Kind
from crawl_tui.engine.core.play import Command, Play
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.state import Known
from crawl_tui.words import fold

_SLOPES = {"down": 1, "up": -1}


class Dig(Command):
    """Add an exit from here: to the room `to`, or to a new room called `name`."""

    name: str = ""
    to: str = ""
    way: str = ""
    door: Door = "open"
    secret: bool = False
    text: str = ""

    def run(self, play: Play) -> None:
        group = play.group
        if group.outside or not (self.name or self.to):
            raise Refusal("A new room needs a name, and the party below.")
        if group.place not in play.content.atlas.rooms:
            _begin_site(play)
        to = self.to or self._new_room(play)
        add_exit(play, Exit(to, fold(self.way), door=self.door, secret=self.secret, added=True))
        where = places.name(play.state, play.content, to)
        play.brief(Kind.REVISION, f"A new exit {self.way or 'from here'} leads to {where}.")

    def _new_room(self, play: Play) -> str:
        atlas, here = play.content.atlas, play.group.place
        rooms = atlas.sites[site_id(here)].rooms
        if len(rooms) >= MOST_ROOMS:
            raise Refusal(f"A site has {MOST_ROOMS:,} rooms at most.")
        number = max((int(key) for key in rooms if key.isdecimal()), default=0) + 1
        level = atlas.rooms[here].level + _SLOPES.get(fold(self.way), 0)
        place = f"{site_id(here)}/{number}"
        _add_room(play, place, Room(self.name, self.text, level=level, added=True))
        return place


def add_exit(play: Play, exit_: Exit) -> None:
    added, here = play.state.added, play.group.place
    play.add_to_sites(
        replace(added, exits=added.exits | {here: [*added.exits.get(here, []), exit_]})
    )


def _add_room(play: Play, place: str, room: Room) -> None:
    added = play.state.added
    play.add_to_sites(replace(added, rooms=added.rooms | {place: room}))


def _begin_site(play: Play) -> None:
    """With no site loaded, where the party stands becomes the first room of one."""
    state, old = play.state, play.group.place
    place = f"{play.new_id('site-')}/1"
    _add_room(play, place, Room(places.name(state, play.content, old) or "Entrance", added=True))
    for light in state.lights.values():
        if light.lying == old:
            light.lying = place
    state.rooms[place] = replace(state.room(old), name="", known=Known.MAPPED)
    state.rooms.pop(old, None)
    play.group.place = place
