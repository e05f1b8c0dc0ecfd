"""Verbs for moving, searching, doors and hazards."""

import re
from typing import get_args

from crawl_tui.commands.cursor import Words, unquoted
from crawl_tui.commands.verb import Verb
from crawl_tui.content.atlas import room_id, site_id
from crawl_tui.content.parts import Level, Obscured
from crawl_tui.content.site import Door
from crawl_tui.engine import arrival, discovery, hazards, movement, places, revision, trials
from crawl_tui.engine.cup import Cup
from crawl_tui.engine.play import Command, Play, Refusal
from crawl_tui.words import fold, nearest

_FEET = re.compile(r"(?:^|\s)([0-9][0-9,]{0,8}) ?(?:ft|feet|')$", re.IGNORECASE)


def exits(words: Words) -> dict[str, str]:
    """Each exit's key, by its letter and by its direction."""
    ways = places.exits(words.state, words.content, words.state.group, not words.state.solo)
    named = {way.way: way.key for way in reversed(ways.values()) if way.way}
    return named | {letter: way.key for letter, way in ways.items()}


def _rooms(words: Words, known_only: bool) -> dict[str, str]:
    atlas, state = words.content.atlas, words.state
    site = site_id(state.group.place)
    rooms = [
        p for p in atlas.rooms if site_id(p) == site and (p in state.visited or not known_only)
    ]
    names = {atlas.rooms[place].name: place for place in reversed(rooms) if atlas.rooms[place].name}
    return names | {atlas.title(p): p for p in rooms} | {room_id(place): place for place in rooms}


def _move(words: Words, fleeing: bool = False) -> Command:
    state, atlas = words.state, words.content.atlas
    command = movement.Move(fleeing=fleeing)
    if state.group.place not in atlas.rooms or state.group.outside:
        text = words.text()
        if feet := _FEET.search(text):
            command.feet, text = int(feet[1].replace(",", "")) or None, text[: feet.start()]
        command.name = unquoted(text.removeprefix("to "))[:200]
        return command
    ways = places.exits(state, words.content, state.group, not state.solo)
    words.flag("to")
    if not words.left:
        back = [way for way in ways.values() if fleeing and way.to == state.group.came_from]
        if not back and len(ways) != 1:
            shown = ", ".join(f"{letter} {way.way}".strip() for letter, way in ways.items())
            raise Refusal(f"Which exit? {shown}." if ways else "There is no way on from here.")
        command.exit = (back or list(ways.values()))[0].key
    elif key := words.maybe(exits(words), whole=True):
        command.exit = key
    else:
        rooms = {name: f" {place}" for name, place in _rooms(words, state.solo).items()}
        chosen = words.one_of("exit or room", exits(words) | rooms)
        beside = [
            way.key for way in ways.values() if way.to == chosen[1:] and places.is_known(state, way)
        ]
        command.exit = chosen if chosen[0] != " " else next(iter(beside), "")
        command.room = "" if command.exit else chosen[1:]
    return command


def _fall(words: Words) -> Command:
    who = words.character()
    words.line = re.sub(r"(?<=[0-9]) ?(ft|feet|')(?= |$)", "", words.line)
    feet = words.number("a height in feet", least=0, most=1_000_000)
    said, others = words.mixed(("wall", "slope", "soft"))
    if others:
        raise Refusal("One character falls at a time.")
    return hazards.Fall(who, feet, wall="wall" in said or "slope" in said, soft="soft" in said)


def _air(words: Words) -> Command:
    command = hazards.Seal()
    if size := re.fullmatch(r"([0-9]{1,4})[x×]([0-9]{1,4})[x×]([0-9]{1,4})", words.peek()):
        command.feet = int(size[1]) * int(size[2]) * int(size[3])
        words.skip()
    elif words.has_number():
        command.feet = words.number("a number of 10 ft cubes", most=1_000_000) * 1000
    while words.left:
        if words.keyword("option", ("calm", "with")) == "calm":
            command.calm = True
        else:
            number = words.number("a number of creatures", least=0)
            each = words.maybe(hazards.BREATHES) or hazards.BREATHES["medium"]
            command.others = (command.others or 0) + number * each
    return command


def _breath(words: Words) -> Command:
    said, who = words.mixed(("sudden", "still"))
    return hazards.HoldBreath(who, "sudden" in said, "still" in said)


def _try(words: Words, save: bool) -> Command:
    command = trials.Try([], "", save)
    for number in re.findall(r"(?<= )[-+]?[0-9]{1,4}(?= |$)", words.line):
        if number not in words.names():
            words.line = re.sub(rf" {re.escape(number)}(?= |$)", "", words.line, count=1)
            command.modifier += int(number) if number[0] in "+-" else 0
            command.target = command.target if number[0] in "+-" else int(number)
    abilities = words.rules.abilities.names
    said, command.who = words.mixed((*abilities, "adv", "dis", "ranged", "all"))
    command.ability = next((word for word in said if word in abilities), "")
    if ("adv" in said) != ("dis" in said):
        command.edge = "adv" if "adv" in said else "dis"
    command.ranged = "ranged" in said
    return command


def _ambient(words: Words) -> Command:
    levels: dict[str, Level] = {level: level for level in get_args(Level)}
    return hazards.SetAmbience(light=words.one_of("level of light", levels))


def _obscure(words: Words) -> Command:
    levels: dict[str, Obscured] = {level: level for level in get_args(Obscured)}
    return hazards.SetAmbience(obscured=words.one_of("obscuration", levels))


def _dig(words: Words, new: bool) -> Command:
    command = revision.Dig()
    if new:
        command.name = words.text_before_keys()[:200]
    else:
        command.to = words.one_of("room", _rooms(words, words.state.solo))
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
    if words.state.solo:
        raise Refusal("Alone, say what you try (act); after some misses, hint gives a way on.")
    hidden = discovery.hidden_here(Play(words.state, words.content, Cup(0)))
    if not hidden:
        raise Refusal("Nothing is left to find here.")
    names = {thing.name.removeprefix("a "): thing.key for thing in hidden}
    return discovery.Reveal(
        hidden[0].key if len(hidden) == 1 and not words.left else words.one_of("thing", names)
    )


MOVING = [
    Verb("move [EXIT|ROOM|PLACE] [N ft]", "Go on; with no site, name the place", _move),
    Verb("flee [EXIT|ROOM|PLACE]", "Run from an encounter or a fight", lambda w: _move(w, True)),
    Verb(
        "pace PACE",
        "Set the pace",
        lambda w: movement.SetPace(w.keyword("pace", w.rules.movement.paces)),
    ),
    Verb("ambient LEVEL", "Set this place's own light", _ambient),
    Verb("obscure none|light|heavy", "Set this place's mist or smoke", _obscure),
]
HAZARDS = [
    Verb(
        "test [WHO…] ABILITY [TARGET] [+N] [adv|dis]",
        "Roll an ability check",
        lambda w: _try(w, False),
    ),
    Verb("save [WHO…] [ABILITY] [+N] [adv|dis] [ranged]", "Roll a save", lambda w: _try(w, True)),
    Verb("fall WHO FEET [wall] [soft]", "Take a fall", _fall),
    Verb("air [20x20x10|CUBES] [calm] [with N SIZE]", "Seal the party in", _air),
    Verb("breath [WHO…] [sudden] [still]", "Hold breath, counted in rounds", _breath),
    Verb("breathe [WHO…]", "There is air again", lambda w: hazards.Breathe(w.characters())),
]
SITES = [
    Verb("take", "Take the treasure in view, and what was left here", lambda _: discovery.Take()),
    Verb(
        "put WHO ITEM",
        "Leave an item here",
        lambda w: discovery.Put(w.character(), w.text("an item")),
    ),
    Verb(
        "goto ROOM",
        "Put the party in a room; no time passes",
        lambda w: arrival.GoTo(w.one_of("room", _rooms(w, w.state.solo))),
    ),
    Verb("reveal [THING]", "Let them find something", _reveal),
    Verb(
        "spring [WHO]",
        "Set off the trap",
        lambda w: discovery.Spring(w.character() if w.left else ""),
    ),
    Verb(
        "room NAME [way=W] [door=D] [text=T]", "Add a room beside this one", lambda w: _dig(w, True)
    ),
    Verb("link ROOM [way=W] [door=D]", "Add an exit to a room", lambda w: _dig(w, False)),
]
