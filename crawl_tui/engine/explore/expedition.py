"""Leaving, entering, and those left behind (C9, C10)."""

from crawl_tui.content.atlas import site_id
from crawl_tui.content.site import OUTSIDE
from crawl_tui.engine.core import places
from crawl_tui.engine.core.play import Command, Play, Refusal
from crawl_tui.engine.explore import activity
from crawl_tui.engine.light.burning import subject
from crawl_tui.engine.state import Character, Group, in_order
from crawl_tui.words import listed


class Leave(Command):
    """With no `who`, the whole group walks out and carries its fallen."""

    who: list[str] = []

    def run(self, play: Play) -> None:
        state, group = play.state, play.group
        if group.outside:
            raise Refusal("The party is already outside.")
        atlas = play.content.atlas
        if state.solo and group.place in atlas.rooms:
            ways_out = [way for way in atlas.ways(group.place) if way.to == OUTSIDE]
            passable = (
                places.is_known(state, way) and places.door(state, way) in ("open", "closed")
                for way in ways_out
            )
            at_entrance = group.place == atlas.entrance(site_id(group.place))
            if not any(passable) and (ways_out or not at_entrance):
                play.forbid("C11", "No way out is open here: walk to one, or roll to escape.")
        activity.clear_the_way(play, leaving=True)
        leaving = [play.here(who, on_their_feet=False) for who in self.who]
        if self.who:
            names = listed(character.name for character in leaving)
            play.tell("leave", f"{names} {'leaves' if len(leaving) == 1 else 'leave'}.")
        else:
            play.tell("leave", "The party leaves.")
        for character in leaving or state.present(group):
            go_up(play, character)
        if not state.able(group):
            surface(play, carry=True)


class Rescue(Command):
    who: str

    def run(self, play: Play) -> None:
        character = play.character(self.who)
        if character.where != "trapped":
            raise Refusal(f"{character.name} is not trapped.")
        if character.trapped_in:
            play.forbid("C11", f"{character.name} waits somewhere below, and has to be found.")
        if play.group.outside:
            play.forbid("C9", f"{character.name} is trapped below: enter first.")
        rescue(play, character)


def rescue(play: Play, character: Character) -> None:
    character.where = "surface" if play.group.outside else "below"
    character.group, character.trapped_in = play.group.id, ""
    for timer in play.state.timers.values():
        if timer.owner == character.id:
            timer.group = character.group
    play.tell("rescue", f"{character.name} is rescued.", who=character.name)


def go_up(play: Play, character: Character) -> None:
    character.where = "surface"
    put_out(play, character)


def trap(play: Play, character: Character) -> None:
    character.where = "trapped"
    site = play.content.atlas.sites.get(site_id(play.group.place))
    if play.state.solo and site:
        rooms = list(site.rooms)
        room = rooms[play.pick("escape", f"where {character.name} waits", len(rooms))]
        character.trapped_in = f"{site_id(play.group.place)}/{room}"
    for light in in_order(play.state.lights):
        if light.holder == character.id:
            del play.state.lights[light.id]


def put_out(play: Play, character: Character) -> None:
    """Someone who is no longer with the party lights nothing for it."""
    for light in in_order(play.state.lights):
        if light.holder == character.id and light.lit:
            light.lit = False
            play.tell("light", f"{subject(play, light)} is doused.")


def surface(play: Play, carry: bool) -> None:
    """Nobody is left on their feet below. The fallen get out if anyone did."""
    group = play.group
    for character in play.state.present(group):
        if carry:
            go_up(play, character)
            play.tell("escape", f"{character.name} is carried out.", who=character.name)
        else:
            trap(play, character)
            play.tell("trapped", f"{character.name} is left behind, trapped.", who=character.name)
    group.outside, group.job, group.waiting, group.air = True, None, 0, None


def end(play: Play, group: Group) -> None:
    for light in play.state.lights.values():
        if light.group == group.id:
            light.lit = False
    group.omen, group.spent, group.noise, group.rest_or_lose = "", None, False, 0
    if not any(map(play.state.underway, play.state.groups.values())):
        play.tell("expedition", "The expedition is over: lights are doused, and checks stop.")
