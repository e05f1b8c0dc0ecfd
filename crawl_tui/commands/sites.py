"""Verbs for what a keyed site holds, and for adding to one."""

from typing import get_args

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.moving import rooms
from crawl_tui.commands.verb import Verb
from crawl_tui.content.site import Door
from crawl_tui.engine.core.hidden import hidden_here
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.explore import arrival, digging, discovery, traps
from crawl_tui.engine.party import gear
from crawl_tui.words import fold, nearest


def _dig(words: Words, new: bool) -> Command:
    command = digging.Dig()
    if new:
        command.name = words.text_before_keys()[:200]
    else:
        command.to = words.one_of("room", rooms(words, words.secretive))
    keys, doors = ("way", "door", "text"), get_args(Door)
    for key, value, _ in words.assignments(keys):
        if key not in keys:
            raise Refusal(f'An exit has no "{key}"{nearest(key, keys)}')
        if key == "door" and fold(value) == "secret":
            command.secret = True
        elif key == "door" and fold(value) not in doors:
            raise Refusal(f'There is no door "{value}"{nearest(value, [*doors, "secret"])}')
        else:
            setattr(command, key, fold(value) if key == "door" else value)
    return command


def _reveal(words: Words) -> Command:
    if words.secretive:
        raise Refusal("Alone, say what you try (act); after some misses, hint gives a way on.")
    hidden = hidden_here(words.state, words.content)
    if not hidden:
        raise Refusal("Nothing is left to find here.")
    names = {unfound.name.removeprefix("a "): unfound.thing for unfound in hidden}
    return discovery.Reveal(
        hidden[0].thing if len(hidden) == 1 and not words.left else words.one_of("thing", names)
    )


def _put(words: Words) -> Command:
    who = words.character()
    number = words.number("a number") if words.has_number() else None
    return gear.Put(who, words.text("an item"), number)


def _take(words: Words) -> Command:
    numbers = []
    while words.left:
        numbers.append(words.number("a treasure's number", most=99))
    return discovery.Take(list(dict.fromkeys(numbers)) or None)


SITES = [
    Verb("take [N,…]", "Take the treasure here, or some of what the key prices", _take),
    Verb("put WHO [N] ITEM", "Leave an item here", _put),
    Verb(
        "goto ROOM",
        "Put the party in a room; no time passes",
        lambda words: arrival.GoTo(words.one_of("room", rooms(words, words.secretive))),
    ),
    Verb("reveal [THING]", "Let them find something", _reveal),
    Verb(
        "spring [WHO]",
        "Set off the trap",
        lambda words: traps.Spring(words.character() if words.left else ""),
    ),
    Verb(
        "room NAME [way=W] [door=D] [text=T]",
        "Add a room beside this one",
        lambda words: _dig(words, True),
    ),
    Verb("link ROOM [way=W] [door=D]", "Add an exit to a room", lambda words: _dig(words, False)),
]
