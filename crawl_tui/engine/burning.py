"""Lights and timers running down (C2, C4)."""

from crawl_tui.engine import calendar, sight
from crawl_tui.engine.character import OUT_OF_AIR, set_condition
from crawl_tui.engine.play import Play
from crawl_tui.engine.state import Character, Light, Spent, Timer, in_order
from crawl_tui.words import capital, count


def called(play: Play, light: Light) -> str:
    """ "Tam's torch", or "the torch"."""
    name = sight.kind_of(play.rules, light.kind).name
    holder = play.state.party.get(light.holder)
    if holder:
        return f"{holder.name}'s {name}"
    return f"the dropped {name}" if light.lying else f"the {name}"


def subject(play: Play, light: Light) -> str:
    """As `called`, to begin a sentence. A name keeps the case that it was typed in."""
    return called(play, light) if light.holder else capital(called(play, light))


def burn_lights(play: Play, turns: int, lying_too: bool) -> bool:
    """Burn the active group's lights. Say whether that left it in the dark."""
    state, group = play.state, play.group
    before = sight.level(state, play.content, group)
    for light in in_order(state.lights):
        burns = light.group == group.id or (light.lying and lying_too)
        if burns and light.lit and light.left is not None:
            light.left = max(0, light.left - turns)
            if not light.left:
                go_out(play, light)
            elif light.left <= play.rules.burning.warn_at and not light.warned:
                light.warned = True
                text = f"{subject(play, light)} is burning low: {count(light.left, 'turn')} left."
                play.log_line("light_low", text, _in_sight(play, light), {})
    return darkness_fell(play, before)


def darkness_fell(play: Play, before: str) -> bool:
    fell = before != "darkness" == sight.level(play.state, play.content, play.group)
    if fell:
        play.tell("dark", "Darkness.")
    return fell


def go_out(play: Play, light: Light) -> None:
    refills = sight.kind_of(play.rules, light.kind).refills
    text = f"{subject(play, light)} {'runs dry' if refills else 'goes out'}"
    play.log_line("light_out", f"{text}.", _in_sight(play, light), {"what": text})
    if light.group:
        play.state.groups[light.group].spent = Spent(light.kind, light.holder)
    if refills:
        light.lit, light.left = False, 0
    else:
        del play.state.lights[light.id]


def _in_sight(play: Play, light: Light) -> bool:
    return not light.lying or light.lying == play.group.place


def let_fall(play: Play, one: Character) -> None:
    """A bearer who goes down drops what is burning, and it burns on where it lies."""
    for light in in_order(play.state.lights):
        if light.holder == one.id:
            if light.lit:
                play.tell("light", f"{subject(play, light)} falls to the floor, still burning.")
                light.group, light.lying = "", play.state.groups[one.group].place
            light.holder = ""


def run_timers(play: Play, turns: int) -> bool:
    """Run down the active group's timers. Say whether any ended."""
    per_turn = calendar.rounds_a_turn(play.rules)
    ended = False
    for timer in in_order(play.state.timers):
        if timer.group == play.group.id:
            timer.left -= turns * (per_turn if timer.rounds else 1)
            if timer.left <= 0:
                end_timer(play, timer)
                ended = True
    return ended


def run_round_timers(play: Play) -> None:
    for timer in in_order(play.state.timers):
        if timer.group == play.group.id and timer.rounds:
            timer.left -= 1
            if timer.left <= 0:
                end_timer(play, timer)


def end_timer(play: Play, timer: Timer) -> None:
    del play.state.timers[timer.id]
    owner = play.state.party.get(timer.owner)
    if owner and timer.breath:
        set_condition(owner, OUT_OF_AIR, True)
    text = f"{timer.name} ends" + (f" for {owner.name}" if owner else "")
    play.log_line("timer_end", f"{text}.", not timer.secret, {"what": text})
