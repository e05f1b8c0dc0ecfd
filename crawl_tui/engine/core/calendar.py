"""Turns as the time of day (C1)."""

from math import ceil

from crawl_tui.content.rules import RuleSet
from crawl_tui.engine.state import Group, State
from crawl_tui.notation.durations import Unit
from crawl_tui.words import count

DAY = 24 * 60


def minute(state: State, rules: RuleSet, group: Group) -> int:
    """Minutes since the midnight that began day 1."""
    return rules.time.start_hour * 60 + group.turn * rules.time.turn_minutes + state.minutes


def day_and_time(minutes: int) -> tuple[int, str]:
    day, rest = divmod(minutes, DAY)
    return day + 1, f"{rest // 60:02}:{rest % 60:02}"


def turns_an_hour(rules: RuleSet) -> int:
    return max(1, 60 // rules.time.turn_minutes)


def rounds_a_turn(rules: RuleSet) -> int:
    return max(1, rules.time.turn_minutes * 60 // rules.time.round_seconds)


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if not hours:
        return f"{rest} min"
    return f"{count(hours, 'hour')} {rest} min" if rest else count(hours, "hour")


def in_turns(rules: RuleSet, amount: int, unit: Unit) -> int:
    """Time rounds up (C7)."""
    if unit == "turns":
        return amount
    if unit == "rounds":
        return ceil(amount / rounds_a_turn(rules))
    minutes = {"minutes": 1, "hours": 60, "days": DAY, "weeks": 7 * DAY}[unit]
    return ceil(amount * minutes / rules.time.turn_minutes)
