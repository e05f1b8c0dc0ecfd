"""The commands that a save recorded, read back as data that can be run again."""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from importlib import import_module
from operator import or_
from pkgutil import walk_packages

import msgspec

from crawl_tui import engine
from crawl_tui.content.campaign import Content
from crawl_tui.engine import new_content, runner
from crawl_tui.engine.core import history
from crawl_tui.engine.core.dice_source import DiceSource, RealDice
from crawl_tui.engine.core.play import Command, Order, Play
from crawl_tui.engine.new_content import Revise
from crawl_tui.engine.state import State
from crawl_tui.games.save import Save


class Step(msgspec.Struct):
    entry: int
    typed: list[int | None]
    ids: list[str]


class Action(msgspec.Struct):
    """One command, with all the steps that it took. It was `cut_short` at a question."""

    order: Order
    real: RealDice
    steps: list[Step]
    cut_short: bool = False


@cache
def command_types() -> list[type[Command]]:
    for module in walk_packages(engine.__path__, f"{engine.__name__}."):
        import_module(module.name)
    return Command.__subclasses__()


def command_in(save: Save, number: int) -> Command:
    any_command = reduce(or_, command_types())
    command: Command = save.read(
        number, lambda entry: msgspec.convert(entry["command"], any_command)
    )
    return command


def actions_in(save: Save, story: Iterable[int]) -> Iterator[Action]:
    """`story` is entries in force, in order, from the first step of a command on."""
    action = None
    for number in story:
        entry = save.journal.entry(number)
        if "first" not in entry:
            if action:
                yield action
            order = Order(command_in(save, number), entry["did"], anyway=entry.get("anyway", False))
            action = Action(order, entry.get("real", "none"), [])
        assert action
        typed = [face or None for face in entry.get("typed", [])]
        action.steps.append(Step(number, typed, entry.get("ids", [])))
        action.cut_short = entry.get("asked", False)
    if action:
        yield action


def run_again(save: Save, action: Action, state: State, content: Content) -> Iterator[Play]:
    """Each step of an action, from the game's seed and the faces that were typed.

    New content comes from the save, never from a file as it is now.
    """
    command: Command | None = action.order.command
    if isinstance(command, history.Rewind):
        return
    for step in action.steps:
        dice_source = DiceSource(save.seed, step.typed, action.real, asks=False)
        play = Play(state.draft(), content, dice_source, action.order.anyway)
        if isinstance(command, Revise):
            recorded = save.at(step.entry)
            new_content.adopt(play, recorded.content)
            play.state.rules_at = recorded.state.rules_at
            play.state.campaign_at = recorded.state.campaign_at
        runner.step(play, command)
        yield play
        state, content, command = play.state, play.content, None
