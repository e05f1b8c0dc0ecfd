"""How fast a group goes (A9, V2)."""

from crawl_tui.content.rules import Pace, RuleSet
from crawl_tui.engine.state import Group, State
from crawl_tui.words import count


def name(rules: RuleSet, group: Group) -> str:
    return group.pace if group.pace in rules.movement.paces else rules.movement.usual


def of(rules: RuleSet, group: Group) -> Pace:
    return rules.movement.paces[name(rules, group)]


def allowance(state: State, rules: RuleSet, group: Group, pace: Pace) -> int:
    """Feet a turn at the slowest member's Speed, or else locations a turn. Speed 0 is carried."""
    usual = rules.movement.speed
    speeds = (character.speed or usual for character in state.able(group) if character.speed != 0)
    return pace.covers * (min(speeds, default=usual) if rules.movement.by_distance else 1)


def in_words(rules: RuleSet, allowance: int) -> str:
    far = f"{allowance:,} ft" if rules.movement.by_distance else count(allowance, "location")
    return f"{far} a turn"
