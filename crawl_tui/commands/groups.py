"""Verbs for a split party."""

import re

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.verb import Verb
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.explore import groups
from crawl_tui.engine.state import in_order
from crawl_tui.words import nearest


def _other_group(words: Words, to_play: bool) -> str:
    state = words.state
    others = [group for group in in_order(state.groups) if group.id != state.active]
    if not others:
        raise Refusal("The party is not split.")
    names = {character.name: character.group for character in state.everyone()} | {
        group.name: group.id for group in others
    }
    words.offer(group.name for group in others)
    if words.left or (len(others) > 1 and not to_play):
        return words.one_of("group", names)
    return min(others, key=lambda group: group.turn).id


def _split(words: Words) -> Command:
    command = groups.Split([])
    while words.left and "=" not in words.peek():
        command.who.append(words.character())
        words.flag("and")
    keys = ["name", *words.state.group.stock]
    for key, value, _ in words.assignments(keys):
        if key == "name":
            command.name = value[:200]
        elif key in keys and re.fullmatch("[0-9]{1,7}", value):
            command.stock[key] = int(value)
        else:
            raise Refusal(f'A split takes no "{key}={value}"{nearest(key, keys)}')
    return command


def _join(words: Words) -> Command:
    here = words.flag("here")
    group = _other_group(words, False)
    return groups.Join(group, here or words.flag("here"))


GROUPS = [
    Verb("split WHO… [name=N] [torches=N]", "Send some off as a group", _split),
    Verb(
        "switch [GROUP]",
        "Play another group",
        lambda words: groups.Switch(_other_group(words, True)),
    ),
    Verb("join [GROUP] [here]", "Go to a group and join it, or bring it here", _join),
]
