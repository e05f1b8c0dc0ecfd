"""Rolling to get out when the evening ends below ground (V13, V14, A28)."""

from crawl_tui.content.parts import row_for
from crawl_tui.engine import activity, expedition, harm
from crawl_tui.engine.character import DEPRIVED, fuller_ration, loads, set_condition
from crawl_tui.engine.play import Command, Play, Refusal
from crawl_tui.engine.state import Character, Escaping


class Escape(Command):
    """With no `who`, everyone who is on their feet."""

    who: list[str] = []

    def run(self, play: Play) -> None:
        activity.require_below(play)
        rolling = [play.here(who) for who in self.who] or play.state.able(play.group)
        if not rolling:
            raise Refusal("Nobody is on their feet to roll an escape; the party can just leave.")
        activity.start(play, Escaping([one.id for one in rolling]))


def step(play: Play, job: Escaping) -> None:
    """One roll of one character's."""
    state, group = play.state, play.group
    job.who = [who for who in job.who if who in state.party and state.party[who].where == "below"]
    if job.who:
        one = state.party[job.who[0]]
        if one.health == "dead" or _roll(play, one):
            job.who.pop(0)
    play.going = bool(job.who)
    if not job.who:
        group.job = None
        if not state.able(group):
            out = any(o.where == "surface" and o.health != "dead" for o in state.members(group))
            expedition.surface(play, carry=out)


def _roll(play: Play, one: Character) -> bool:
    """Say whether it is settled, or must be rolled again."""
    rules = play.rules.escape
    face = play.roll("escape", f"{one.name}'s escape", rules.dice, "player")
    effect = row_for(rules.rows, face).effect

    def say(text: str, kind: str = "escape") -> None:
        play.tell(kind, f"{one.name} rolls {face}: {text}.", who=one.name, effect=effect)

    if effect == "lost":
        say(f"lost, {_go_hungry(play, one)}")
        return False
    if effect == "trapped":
        say("trapped, until rescued", "trapped")
        expedition.trap(play, one)
        return True
    one.where = "surface"
    match effect:
        case "unharmed":
            say("out, unharmed")
        case "half" if one.hp is None:
            say("out, losing half their HP")
        case "half":
            lost = max(0, one.hp or 0) // 2
            one.hp = (one.hp or 0) - lost
            say(f"out, losing {lost} HP ({harm.shown_hp(one)})")
        case "item":
            say(f"out, {_lose_item(play, one)}")
        case _:
            say(f"out, with a {'grievous ' if effect == 'grievous' else ''}wound")
            expedition.put_out(play, one)
            _wound(play, one, effect == "grievous")
    expedition.put_out(play, one)
    return True


def _go_hungry(play: Play, one: Character) -> str:
    ration = fuller_ration(one)
    if ration is None:
        if not play.rules.escape.deprives:
            return "with no ration to use"
        set_condition(one, DEPRIVED, True)
        return "with no ration: Deprived"
    carried = getattr(one, ration)
    if carried is None:
        return "uses a ration"
    setattr(one, ration, carried - 1)
    return f"uses 1 {ration} ({carried - 1} left)"


def _lose_item(play: Play, one: Character) -> str:
    why = f"the item that {one.name} loses"
    if not play.rules.escape.slot_dice:
        if not one.items:
            return "with no item to lose"
        return f"losing {one.items.pop(play.pick('escape', why, len(one.items), 'player')).name}"
    slot = play.roll("escape", why, play.rules.escape.slot_dice, "player")
    before = 0
    for index, load in enumerate(loads(play.rules, one)):
        if before < slot <= before + load.slots:
            if load.item:
                return f"losing {one.items.pop(index).name} (slot {slot})"
            if not load.ration:
                return f"losing nothing (slot {slot} is a wound)"
            each = play.rules.slots.rations
            lost = min(each, load.rations - each * (slot - before - 1))
            setattr(one, load.ration, load.rations - lost)
            return f"losing {lost} {load.ration} (slot {slot})"
        before += load.slots
    return f"losing nothing (slot {slot} is empty)"


def _wound(play: Play, one: Character, grievous: bool) -> None:
    rules = play.rules.escape
    if not play.rules.harm.wounds:
        dice = (rules.grievous_damage if grievous else rules.wound_damage) or "0"
        harm.hurt(play, one, play.roll("escape", f"{one.name}'s wound", dice, "player"))
        return
    each = (", first of two", ", second of two") if grievous else ("",)
    faces = [harm.roll_wound(play, one, which) for which in each]
    kept = max(faces) if rules.grievous_takes == "higher" else min(faces)
    shown = f"{faces[0]} and {faces[1]}, taking {kept}" if grievous else str(kept)
    play.tell("escape", f"{one.name} rolls {shown} on the wounds table.", who=one.name)
    harm.wound(play, one, kept)
