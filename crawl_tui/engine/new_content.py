"""Changing the rules or the campaign of a running game."""

from msgspec.structs import replace

from crawl_tui.content.atlas import room_id, site_id
from crawl_tui.content.campaign import Campaign, Content, Sheet
from crawl_tui.content.parts import MOST_ROOMS
from crawl_tui.content.site import Door, Exit, Room, Site
from crawl_tui.engine.core import places
from crawl_tui.engine.core.play import Command, Play, Refusal
from crawl_tui.engine.explore import arrival
from crawl_tui.engine.party import roster
from crawl_tui.words import fold


class Revise(Command):
    """Play on with other content. `house` is a rule set in the game, which outlasts a reload."""

    content: Content
    news: str
    house: dict[str, str] = {}
    joining: list[Sheet] = []
    enter: str = ""
    wandering: str | None = None

    def run(self, play: Play) -> None:
        revise(play, self.content)
        play.state.house |= self.house
        play.brief("revision", self.news)
        for sheet in self.joining:
            play.tell("party", f"{roster.enlist(play, sheet).name} joins the party.")
        if self.wandering is not None:
            play.state.wandering = self.wandering
        if self.enter:
            arrival.Enter(self.enter).run(play)


def revise(play: Play, content: Content) -> None:
    for group in play.state.groups.values():
        if group.place in play.content.atlas.rooms and group.place not in content.atlas.rooms:
            where = play.content.atlas.title(group.place)
            raise Refusal(
                f"The party is in {where}, which the file no longer has; move them first."
            )
    if bool(content.rules.abilities.modifiers) != bool(play.rules.abilities.modifiers) and any(
        character.abilities for character in play.state.party.values()
    ):
        play.forbid(
            "", "One of these rule sets has scores and the other bonuses: the sheets won't fit."
        )
    play.content, play.rules = content, content.rules


class Dig(Command):
    """Add an exit from here: to the room `to`, or to a new room called `name`."""

    name: str = ""
    to: str = ""
    way: str = ""
    door: Door = "open"
    secret: bool = False
    text: str = ""

    def run(self, play: Play) -> None:
        campaign, group = play.content.campaign, play.group
        if group.outside or not (self.name or self.to):
            raise Refusal("A new room needs a name, and the party below.")
        if group.place not in play.content.atlas.rooms:
            campaign = _first_room(play, campaign)
        key, here = site_id(group.place), room_id(group.place)
        rooms = dict(campaign.sites[key].rooms)
        to = room_id(self.to) if site_id(self.to) == key else self.to
        if not to:
            if len(rooms) >= MOST_ROOMS:
                raise Refusal(f"A site has {MOST_ROOMS:,} rooms at most.")
            to = str(max((int(n) for n in rooms if n.isdecimal()), default=0) + 1)
            level = rooms[here].level + {"down": 1, "up": -1}.get(fold(self.way), 0)
            rooms[to] = Room(self.name, self.text, level=level, added=True)
        way = Exit(to, fold(self.way), door=self.door, secret=self.secret, added=True)
        rooms[here] = replace(rooms[here], exits=[*rooms[here].exits, way])
        sites = campaign.sites | {key: replace(campaign.sites[key], rooms=rooms)}
        revise(play, Content(play.rules, replace(campaign, sites=sites)))
        where = play.content.atlas.title(self.to or f"{key}/{to}")
        play.brief("revision", f"A new exit {self.way or 'from here'} leads to {where}.")


def _first_room(play: Play, campaign: Campaign) -> Campaign:
    """With no site loaded, where the party stands becomes the first room of one."""
    state, group = play.state, play.group
    key = state.new_id("site-")
    room = Room(places.name(state, play.content, group.place) or "Entrance", added=True)
    for light in state.lights.values():
        light.lying = f"{key}/1" if light.lying == group.place else light.lying
    group.place = f"{key}/1"
    state.visited[group.place] = places.MAPPED
    return replace(campaign, sites=campaign.sites | {key: Site(rooms={"1": room})})
