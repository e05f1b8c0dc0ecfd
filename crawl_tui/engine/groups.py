"""A split party: each group has its own place and its own turn."""

from msgspec.structs import replace

from crawl_tui.content.parts import MOST_TURNS
from crawl_tui.engine import activity, places
from crawl_tui.engine.play import Command, Play, Refusal
from crawl_tui.engine.state import Group
from crawl_tui.words import count, fold, listed


class Split(Command):
    """Those named go off with their lights, their timers and any `stock` that they take."""

    who: list[str]
    name: str = ""
    stock: dict[str, int] = {}

    def run(self, play: Play) -> None:
        state, old = play.state, play.group
        going = [play.here(who, on_their_feet=False) for who in self.who]
        staying = [one for one in state.present(old) if one not in going]
        if not going or not staying:
            raise Refusal("A split needs someone to go and someone to stay.")
        old.name = old.name or staying[0].name
        name = self.name or going[0].name
        if any(fold(group.name) == fold(name) for group in state.groups.values()):
            if self.name or fold(old.name) != fold(name):
                raise Refusal(f'There is already a group called "{name}"; give this one a name.')
            old.name = staying[0].name
        keyed = old.place in play.content.atlas.rooms
        new = Group(state.new_id("g"), old.place if keyed else places.nameless(state), name)
        new = replace(new, turn=old.turn, pace=old.pace, outside=old.outside, checks=old.checks)
        new.toil, new.countdown, new.walked = old.toil, old.countdown, old.walked
        new.stock = dict.fromkeys(old.stock, 0)
        for thing, number in self.stock.items():
            if number > old.stock.get(thing, 0):
                raise Refusal(f"The stock has only {old.stock.get(thing, 0)} {thing}.")
            if number:
                old.stock[thing], new.stock[thing] = old.stock[thing] - number, number
        for one in going:
            one.group = new.id
        for light in state.lights.values():
            light.group = new.id if light.holder in self.who else light.group
        for timer in state.timers.values():
            timer.group = new.id if timer.owner in self.who else timer.group
        state.groups[new.id], state.active = new, new.id
        play.tell(
            "group", f"The party splits: {listed(one.name for one in going)} go their own way."
        )


class Switch(Command):
    group: str

    def run(self, play: Play) -> None:
        if self.group == play.state.active:
            raise Refusal("That group is the one in play.")
        play.state.active = self.group
        behind = max(group.turn for group in play.state.groups.values()) - play.group.turn
        lag = f", {count(behind, 'turn')} behind" * bool(behind)
        play.tell("group", f"Over to {play.group.name}'s group{lag}.")


class Join(Command):
    """The earlier group waits for the later one, turn by turn; then both are where `group` is."""

    group: str

    def run(self, play: Play) -> None:
        state = play.state
        mine, theirs = play.group, state.groups[self.group]
        if mine is theirs:
            raise Refusal("A group can't join itself.")
        if mine.outside != theirs.outside:
            raise Refusal("One group is outside and the other below; leave or enter first.")
        if state.solo and mine.place != theirs.place and theirs.place in play.content.atlas.rooms:
            play.forbid("C11", "The groups are in different places; walk there first.")
        for group in (theirs, mine):
            state.active = group.id
            if group.fight or mine.turn != theirs.turn:
                activity.clear_the_way(play)
        earlier, later = sorted((mine, theirs), key=lambda group: group.turn)
        if later.turn - earlier.turn > MOST_TURNS:
            raise Refusal(f"One command passes {MOST_TURNS:,} turns at most.")
        state.active = earlier.id
        earlier.waiting, earlier.joining, earlier.meet_at = (
            later.turn - earlier.turn,
            later.id,
            theirs.place,
        )
        play.going = bool(earlier.waiting)
        if not earlier.waiting:
            merge(play)


def merge(play: Play) -> None:
    """The active group has caught up, and becomes one with the group that it was joining."""
    state, waited = play.state, play.group
    other, place = state.groups.get(waited.joining), waited.meet_at
    waited.joining = waited.meet_at = ""
    if other is None or other.turn != waited.turn or other.outside != waited.outside:
        return
    kept, gone = sorted((waited, other), key=lambda group: (len(group.id), group.id))
    nameless = [group.place for group in (kept, gone) if group.place.startswith("~")]
    for one in state.party.values():
        one.group = kept.id if one.group == gone.id else one.group
    for timer in state.timers.values():
        timer.group = kept.id if timer.group == gone.id else timer.group
    for light in state.lights.values():
        light.group = kept.id if light.group == gone.id else light.group
        light.lying = place if light.lying in nameless else light.lying
    for thing, number in gone.stock.items():
        kept.stock[thing] = kept.stock.get(thing, 0) + number
    stayed = kept if kept.place == place else gone
    kept.job, kept.air, kept.waiting, kept.place = stayed.job, stayed.air, 0, place
    kept.encounter, kept.fight = kept.encounter or gone.encounter, kept.fight or gone.fight
    kept.omen, kept.spent = kept.omen or gone.omen, kept.spent or gone.spent
    kept.loot += gone.loot
    kept.toil = max(kept.toil, gone.toil)
    del state.groups[gone.id]
    state.streams = {k: n for k, n in state.streams.items() if not k.startswith(f"{gone.id}-")}
    state.active = kept.id
    if len(state.groups) == 1:
        kept.name = ""
    play.tell("group", "The groups join.")
