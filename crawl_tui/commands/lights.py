"""Verbs for lights, stock and timers."""

import re
from collections.abc import Callable

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.verb import Verb
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.light import handling, sight
from crawl_tui.engine.light.stock import SetStock, stock_names
from crawl_tui.engine.party import timers
from crawl_tui.engine.state import Light, State, in_order
from crawl_tui.notation.durations import Duration
from crawl_tui.words import fold, nearest


def _kinds(words: Words) -> dict[str, str]:
    kinds = words.rules.lights
    return {key: key for key in kinds} | {kind.name: key for key, kind in kinds.items()}


def _light(words: Words) -> Command:
    words.offer(_kinds(words))
    kind = words.one_of("light", _kinds(words)) if words.left else words.rules.burning.usual
    command = handling.Kindle(kind)
    words.offer(words.names())
    while words.left:
        if words.flag("new"):
            command.fresh = True
        elif words.flag("unlimited"):
            command.turns = 0
        elif words.has_duration() and words.peek() not in words.names():
            command.turns = words.length()
        elif command.who:
            break
        else:
            command.who = words.character()
    return command


def _suits(words: Words, how: handling.Handling, light: Light) -> bool:
    kind = sight.kind_of(words.rules, light.kind)
    return {
        "douse": light.lit,
        "relight": not light.lit,
        "pickup": bool(light.lying),
        "drop": not light.lying,
        "refill": kind.refills,
        "shield": bool(kind.shielded_dim) and not light.shielded,
        "unshield": light.shielded,
    }.get(how, True)


def numbered(state: State) -> dict[str, Light]:
    """The active group's lights and the dropped ones, as "#1", "#2" and so on."""
    listed = [
        light for light in in_order(state.lights) if light.group == state.active or light.lying
    ]
    return {f"#{n}": light for n, light in enumerate(listed, 1)}


def _chosen(words: Words, how: handling.Handling, by_holder: bool = True) -> list[str]:
    """Lights by #number, holder or kind. Of several, all are doused; else the lit one is meant."""
    state = words.state
    by_number = numbered(state)
    found = list(by_number.values())
    if words.peek().startswith("#"):
        found = [words.one_of("light", by_number)]
    elif not words.flag("all"):
        a_kind = fold(words.peek()) in _kinds(words)
        if by_holder and (holder := words.maybe(words.names(), whole=a_kind)):
            found = [light for light in found if light.holder == holder]
        if kind := words.maybe(_kinds(words)):
            alike = [
                light for light in found if kind in sight.kind_of(words.rules, light.kind).name
            ]
            found = [light for light in found if light.kind == kind] or alike
        elif words.left and how not in ("burn", "hand", "pickup"):
            words.one_of("character or light", words.names() | _kinds(words))
    if not found:
        raise Refusal(f"There is no such light to {how.replace('burn', 'set')}.")
    if how == "douse":
        return [light.id for light in found if light.lit] or [found[0].id]
    found = [light for light in found if _suits(words, how, light)] or found[:1]
    found = [light for light in found if light.lying in ("", state.group.place)] or found
    found = [light for light in found if light.lit] or found
    if len(found) > 1 and how != "pickup":
        raise Refusal("That could be several lights: add the holder, the kind, or its number (#2).")
    return [found[0].id]


def _handle(how: handling.Handling) -> Callable[[Words], Command]:
    return lambda words: handling.Handle(how, _chosen(words, how))


def _hand(words: Words) -> Command:
    lights = _chosen(words, "hand")
    words.flag("to")
    return handling.Handle("hand", lights, to=words.character())


def _pickup(words: Words) -> Command:
    who = words.maybe(words.names(), whole=fold(words.peek()) in _kinds(words)) or ""
    lights = _chosen(words, "pickup", by_holder=False)
    if not words.state.lights[lights[0]].lying:
        raise Refusal("No light is lying about.")
    return handling.Handle("pickup", lights, to=words.character() if words.left else who)


def _burn(words: Words) -> Command:
    lights = _chosen(words, "burn")
    turns = 0 if words.flag("unlimited") else words.length()
    return handling.Handle("burn", lights, turns=turns)


def _stock(words: Words) -> Command:
    stock = words.state.group.stock
    known = stock_names(words.rules, stock)
    command = SetStock()
    for key, value, how in words.assignments(known):
        name = next((name for name in known if name.startswith(fold(key))), None)
        if name is None:
            raise Refusal(f'Nothing called "{key}" is kept in stock{nearest(key, known)}')
        if fold(value) in ("", "none"):
            command.uncounted.append(name)
        elif value.isascii() and value.isdecimal() and len(value) < 8:
            if how == "set":
                command.counts[name] = int(value)
            else:
                command.changes[name] = int(value) if how == "add" else -int(value)
        else:
            raise Refusal(f'The stock of {name} is a number from 0 up, not "{value}".')
    if command == SetStock():
        raise words.missing("a count")
    return command


def _timer(words: Words) -> Command:
    secret = words.flag("secret")
    on_a_day = re.compile(r"(?i)(?:on |until )?day (?=[0-9])")
    timed = words.has_duration() or on_a_day.match(words.left)
    owner = "" if timed else words.maybe(words.names()) or ""
    if found := on_a_day.match(words.left):
        words.at += found.end()
        day = words.number("the day", most=1_000_000)
        return timers.StartTimer(Duration("1", "days"), words.text(), owner, secret, day)
    return timers.StartTimer(words.duration(), words.text(), owner, secret)


def _retime(words: Words) -> Command:
    state = words.state
    seen = [timer for timer in in_order(state.timers) if not (words.secretive and timer.secret)]
    timer = words.one_of("timer", {timer.name: timer.id for timer in reversed(seen)})
    if words.left.isdecimal():
        return timers.SetTimer(timer, words.number("what is left", least=0))
    return timers.SetTimer(timer, words.duration())


LIGHTS = [
    Verb(
        "light KIND [WHO] [TURNS|unlimited] [new]",
        "Light a stub if there is one, or a new one",
        _light,
    ),
    Verb("replace", "Replace the dead light, or else the lowest", lambda _: handling.Replace()),
    Verb(
        "keeplit on|off",
        "A standing order to keep a light burning",
        lambda words: handling.KeepLit(words.on_or_off()),
    ),
    Verb("douse [LIGHT]", "Put it out; it keeps its time", _handle("douse")),
    Verb("relight [LIGHT]", "Light it again", _handle("relight")),
    Verb("hand LIGHT [to] WHO", "Hand it over", _hand),
    Verb("drop [LIGHT]", "Drop it; it burns on where it lies", _handle("drop")),
    Verb("pickup [WHO] [LIGHT]", "Pick it up", _pickup),
    Verb("shield [LIGHT]", "Close a hooded lantern", _handle("shield")),
    Verb("unshield [LIGHT]", "Open it again", _handle("unshield")),
    Verb("refill [LIGHT]", "Refill a lantern", _handle("refill")),
    Verb("burn [LIGHT] TURNS|unlimited", "Set the time it has left", _burn),
    Verb("discard [LIGHT]", "Throw it away", _handle("discard")),
    Verb("stock torches=N oil=N…", "Set the stock; += and -= change it", _stock),
    Verb("timer [secret] [WHO] TIME|day N NAME", "Start a timer", _timer, free=True),
    Verb("retime TIMER TIME", "Set what is left of a timer; 0 ends it", _retime),
]
