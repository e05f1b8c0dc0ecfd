"""Ability checks and saves (A20, A29, V15)."""

from typing import Literal, NamedTuple

from crawl_tui.content.rules import Trial
from crawl_tui.engine.core.log import Facts, Kind
from crawl_tui.engine.core.play import Command, Play
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.light import sight
from crawl_tui.engine.party import traits
from crawl_tui.engine.party.load import encumbered
from crawl_tui.engine.party.traits import bonus
from crawl_tui.engine.state import Character
from crawl_tui.words import listed, signed

Edge = Literal["adv", "dis", ""]


class Result(NamedTuple):
    passed: bool
    text: str


def edged(play: Play, stream: str, why: str, dice: str, adv: bool, dis: bool) -> tuple[int, str]:
    """The better or worse of two rolls, and how to show it. ADV and DIS cancel."""
    first = play.roll(stream, why, dice, "player")
    if adv == dis:
        return first, str(first)
    second = play.roll(stream, why, dice, "player")
    kept = max(first, second) if adv else min(first, second)
    return kept, f"{kept} ({'ADV' if adv else 'DIS'}: {first}, {second})"


def attempt(
    play: Play,
    character: Character,
    ability: str,
    target: int | None = None,
    save: bool = False,
    edge: Edge = "",
    modifier: int = 0,
    ranged: bool = False,
) -> Result:
    rules = play.rules
    trial: Trial = rules.save if save else rules.check
    if target is None:
        target = character.save if save and character.save is not None else trial.target
    causes = [
        condition.name for condition in character.conditions if ability in condition.modifiers.dis
    ]
    causes += [
        f"{wound.name}, {rules.harm.rule}"
        for wound in character.wounds
        if ability in wound.modifiers.dis
    ]
    if ability in rules.slots.dis and encumbered(rules, character):
        causes.append(f"over-encumbered, {rules.slots.rule}")
    dis = edge == "dis" or bool(causes)
    what = f"{ability.upper()} {'save' if save else 'check'}".strip()
    face, shown = edged(
        play, "trials", f"{character.name}'s {what}", trial.dice, edge == "adv", dis
    )
    if trial.adds_ability:
        modifier += bonus(rules, character, ability)
    if save:
        modifier += sum(changes.saves for changes in traits.modifiers(character))
        group = play.state.groups[character.group]
        seeing = sight.effects(play.state, play.content, group, character)
        if penalty := seeing.ranged_saves if ranged else seeing.saves:
            modifier += penalty
            causes.append(f"{signed(penalty)} for sight, {seeing.rule}")
    sum_shown = f"{shown}{signed(modifier)} = {face + modifier}" if modifier else shown
    because = f" [{'; '.join(causes)}]" if causes else ""
    return Result(face + modifier >= target, f"{what} {sum_shown} against {target}{because}")


def save_against(play: Play, character: Character, name: str) -> bool:
    """The save that an effect calls for. With no ability named, it is a dodge."""
    ability = name if name in play.rules.abilities.names else play.rules.hazards.fall_ability
    passed, text = attempt(
        play, character, ability if play.rules.save.adds_ability else "", save=True
    )
    result = "passes" if passed else "fails"
    facts = Facts(what=f"{character.name}'s {text}", result=result)
    play.tell(Kind.TRIAL, f"{character.name} {result} a {text}.", facts)
    return passed


class Try(Command):
    """A check or a save, for those named or for everyone on their feet."""

    who: list[str]
    ability: str
    save: bool = False
    target: int | None = None
    edge: Edge = ""
    modifier: int = 0
    ranged: bool = False

    def run(self, play: Play) -> None:
        if not self.ability and (not self.save or play.rules.save.adds_ability):
            raise Refusal(f"That needs an ability: {listed(play.rules.abilities.names, 'or')}.")
        if not (trying := [play.here(who) for who in self.who] or play.state.able(play.group)):
            raise Refusal("There is nobody to roll.")
        for character in trying:
            terms = self.target, self.save, self.edge, self.modifier, self.ranged
            passed, text = attempt(play, character, self.ability, *terms)
            facts = Facts(what=f"{character.name}'s {text}", result="passes" if passed else "fails")
            play.tell(
                Kind.TRIAL, f"{character.name} {'PASSES' if passed else 'fails'}: {text}.", facts
            )
