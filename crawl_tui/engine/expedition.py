"""Leaving, entering, and those left behind (C9, C10)."""

from crawl_tui.content.atlas import site_id
from crawl_tui.content.site import OUTSIDE
from crawl_tui.engine import activity, places
from crawl_tui.engine.burning import subject
from crawl_tui.engine.play import Command, Play, Refusal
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
            names = listed(one.name for one in leaving)
            play.tell("leave", f"{names} {'leaves' if len(leaving) == 1 else 'leave'}.")
        else:
            play.tell("leave", "The party leaves.")
        for one in leaving or state.present(group):
            go_up(play, one)
        if not state.able(group):
            surface(play, carry=True)


class Rescue(Command):
    who: str

    def run(self, play: Play) -> None:
        one = play.character(self.who)
        if one.where != "trapped":
            raise Refusal(f"{one.name} is not trapped.")
        if one.trapped_in:
            play.forbid("C11", f"{one.name} waits somewhere below, and has to be found.")
        if play.group.outside:
            play.forbid("C9", f"{one.name} is trapped below: enter first.")
        rescue(play, one)


def rescue(play: Play, one: Character) -> None:
    one.where = "surface" if play.group.outside else "below"
    one.group, one.trapped_in = play.group.id, ""
    for timer in play.state.timers.values():
        if timer.owner == one.id:
            timer.group = one.group
    play.tell("rescue", f"{one.name} is rescued.", who=one.name)


def go_up(play: Play, one: Character) -> None:
    one.where = "surface"
    put_out(play, one)


def trap(play: Play, one: Character) -> None:
    one.where = "trapped"
    site = play.content.atlas.sites.get(site_id(play.group.place))
    if play.state.solo and site:
        rooms = list(site.rooms)
        room = rooms[play.pick("escape", f"where {one.name} waits", len(rooms))]
        one.trapped_in = f"{site_id(play.group.place)}/{room}"
    for light in in_order(play.state.lights):
        if light.holder == one.id:
            del play.state.lights[light.id]


def put_out(play: Play, one: Character) -> None:
    """Someone who is no longer with the party lights nothing for it."""
    for light in in_order(play.state.lights):
        if light.holder == one.id and light.lit:
            light.lit = False
            play.tell("light", f"{subject(play, light)} is doused.")


def surface(play: Play, carry: bool) -> None:
    """Nobody is left on their feet below. The fallen get out if anyone did."""
    group = play.group
    for one in play.state.present(group):
        if carry:
            go_up(play, one)
            play.tell("escape", f"{one.name} is carried out.", who=one.name)
        else:
            trap(play, one)
            play.tell("trapped", f"{one.name} is left behind, trapped.", who=one.name)
    group.outside, group.job, group.waiting, group.air = True, None, 0, None


def end(play: Play, group: Group) -> None:
    for light in play.state.lights.values():
        if light.group == group.id:
            light.lit = False
    group.omen, group.spent, group.noise, group.rest_or_lose = "", None, False, 0
    if not any(map(play.state.underway, play.state.groups.values())):
        play.tell("expedition", "The expedition is over: lights are doused, and checks stop.")
