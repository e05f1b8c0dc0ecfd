"""Leaving, entering, and those left behind (C9, C10)."""

from crawl_tui.engine import activity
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
        activity.clear_the_way(play)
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


class Enter(Command):
    def run(self, play: Play) -> None:
        group = play.group
        above = [
            o for o in play.state.members(group) if o.where == "surface" and o.health != "dead"
        ]
        if not group.outside and not above:
            raise Refusal("The party is already below.")
        activity.clear_the_way(play)
        for one in above:
            one.where = "below"
        rejoin = f"Back with the party: {listed(one.name for one in above)}."
        play.tell("enter", "The party goes in." if group.outside else rejoin)
        group.outside, group.job, group.waiting = False, None, 0


class Rescue(Command):
    who: str

    def run(self, play: Play) -> None:
        one = play.character(self.who)
        if one.where != "trapped":
            raise Refusal(f"{one.name} is not trapped.")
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
    group.outside, group.job, group.waiting = True, None, 0


def end(play: Play, group: Group) -> None:
    for light in play.state.lights.values():
        if light.group == group.id:
            light.lit = False
    group.omen, group.spent, group.noise = "", None, False
    play.tell("expedition", "The expedition is over: lights are doused, and checks stop.")
