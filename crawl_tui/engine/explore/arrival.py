"""Coming into a place."""

from crawl_tui.content.atlas import Way, site_id
from crawl_tui.content.site import Room, Site
from crawl_tui.engine.core import places
from crawl_tui.engine.core.play import Command, Play, Refusal
from crawl_tui.engine.encounters import cards
from crawl_tui.engine.explore import activity, discovery, expedition, search
from crawl_tui.engine.light import burning, sight
from crawl_tui.engine.party import pace
from crawl_tui.words import listed, sentence


def arrive(play: Play, place: str, way: Way | None = None, going: str = "") -> None:
    state, group = play.state, play.group
    light = sight.level(state, play.content, group)
    group.came_from, group.place, group.air = group.place, place, None
    room = play.content.atlas.rooms.get(place)
    if play.plan:
        return
    known = state.visited.get(place, 0)
    if room:
        state.visited[place] = known or places.PASSED
    name = places.name(state, play.content, place)
    verb = "runs" if pace.of(play.rules, group).running else "moves"
    going = going or (way.way if way else "")
    text = " ".join(
        filter(None, ("The party", verb, going or ("" if name else "on"), name and f"to {name}"))
    )
    play.tell("move", f"{text}.", **({"to": name} if name else {}))
    burning.darkness_fell(play, light)
    if room:
        enter(play, room)


def enter(play: Play, room: Room) -> None:
    state, group = play.state, play.group
    moving = pace.of(play.rules, group)
    look_around(play)
    if moving.springs_traps:
        discovery.risk_traps(play, None, room_too=True, certain=True)
    elif moving.spots_traps:
        search.spot_traps(play)
    for character in state.everyone():
        if character.where == "trapped" and character.trapped_in == group.place:
            expedition.rescue(play, character)
    discovery.reach_goal(play, room, [])
    if room.inhabitants and state.lairs.get(group.place) != 0 and state.underway(group):
        cards.meet_inhabitants(play, room)


def look_around(play: Play, halted: bool = False) -> None:
    """Take in the room, as far as the light allows, and the pace unless `halted` (A10, V2)."""
    state, group = play.state, play.group
    room = places.room(state, play.content, group)
    if not room or sight.unlit(state, play.content, group):
        return
    moving, known = pace.of(play.rules, group), state.visited[group.place]
    level = places.EXPLORED if moving.explores else places.PASSED
    level = places.MAPPED if moving.maps or halted else level
    state.visited[group.place] = max(known, level)
    seen = [
        sentence(feature.text or feature.name)
        for feature in room.features
        if feature.kind == "obvious"
    ]
    if known < places.EXPLORED <= level and (text := " ".join([room.text, *seen]).strip()):
        play.tell("room", text)


def begin_at(play: Play, site: str) -> None:
    """Stand at a site's entrance. Getting there takes no time."""
    atlas, group = play.content.atlas, play.group
    group.place, group.came_from, group.walked = atlas.entrance(site), "", 0
    if group.place not in play.state.visited:
        _introduce(play, atlas.sites[site])
    play.state.visited.setdefault(group.place, places.PASSED)
    play.tell(
        "move", f"The party stands in {atlas.title(group.place)}.", to=atlas.title(group.place)
    )
    if not play.plan:
        enter(play, atlas.rooms[group.place])


def _introduce(play: Play, site: Site) -> None:
    """A referee chooses what to tell of a site."""
    for text in (site.text, site.goal and f"The goal: {sentence(site.goal.text)}"):
        if text and text != play.content.campaign.about:
            play.brief("start", text)


class GoTo(Command):
    """The referee's word on where the party is: a teleport, a chute, or a correction."""

    place: str

    def run(self, play: Play) -> None:
        activity.require_below(play)
        if play.state.solo:
            play.forbid("C11", "The party has to walk there.")
        activity.clear_the_way(play)
        play.group.job, play.group.waiting = None, 0
        arrive(play, self.place)


class Enter(Command):
    """Go back in, at the entrance of the site named or of the last one."""

    site: str = ""

    def run(self, play: Play) -> None:
        state, group, atlas = play.state, play.group, play.content.atlas
        above = [
            character
            for character in state.members(group)
            if character.where == "surface" and character.health != "dead"
        ]
        if not (group.outside or above or self.site):
            raise Refusal("The party is already below.")
        if self.site and state.solo and not group.outside and group.place in atlas.rooms:
            play.forbid("C11", "The party has to get out of this site first.")
        activity.clear_the_way(play)
        for one in above:
            one.where = "below"
        if not (group.outside or self.site):
            play.tell(
                "enter", f"Back with the party: {listed(character.name for character in above)}."
            )
            return
        play.tell("enter", "The party goes in.")
        group.outside, group.job, group.waiting = False, None, 0
        if site := self.site or (site_id(group.place) if group.place in atlas.rooms else ""):
            begin_at(play, site)
