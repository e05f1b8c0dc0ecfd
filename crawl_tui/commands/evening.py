"""Verbs for fights, groups, treasure and house rules."""

import re

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.foes import foes
from crawl_tui.commands.verb import Verb
from crawl_tui.engine import fight, groups, history, treasure
from crawl_tui.engine.play import Command, Refusal
from crawl_tui.engine.state import in_order
from crawl_tui.words import nearest

_MOST_COIN = 1_000_000_000


def _foe(words: Words) -> int | None:
    return words.number("a foe's number") if words.has_number() else None


def _attack(words: Words) -> Command:
    command = fight.Attack(words.character(), _foe(words))
    said, _ = words.mixed(("ranged", "adv", "dis"))
    command.ranged = "ranged" in said
    if ("adv" in said) != ("dis" in said):
        command.edge = "adv" if "adv" in said else "dis"
    return command


def _foe_attack(words: Words) -> Command:
    number = _foe(words)
    return fight.FoeAttack(words.character() if words.left or number else "", number)


def _other_group(words: Words, to_play: bool) -> str:
    state = words.state
    others = [group for group in in_order(state.groups) if group.id != state.active]
    if not others:
        raise Refusal("The party is not split.")
    names = {one.name: one.group for one in state.everyone()} | {g.name: g.id for g in others}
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


def _without_coin(words: Words) -> str:
    """The line with "1,260 gp" or "1,260gp" as a bare number."""
    coin = re.escape(words.rules.treasure.coin)
    return re.sub(rf"(?<=[0-9]) ?{coin}\b", "", words.line, count=1, flags=re.IGNORECASE)


def _loot(words: Words) -> Command:
    words.line = _without_coin(words)
    coin = words.number("a value", usual=0, least=0, most=_MOST_COIN)
    return treasure.AddLoot(coin, words.text()[:200])


def _share(words: Words) -> Command:
    command = treasure.Share()
    words.line = _without_coin(words)
    if words.left[:1].isdecimal():
        command.coin = words.number("a value", least=0, most=_MOST_COIN)
    words.line = words.line[: words.at] + words.line[words.at :].replace("=", " ")
    options = words.names() | {word: f" {word}" for word in ("dead", "trapped", "xp")}
    while words.left:
        chosen = words.one_of("option or character", options)
        if chosen == " xp":
            command.xp = words.number("an amount of XP", most=_MOST_COIN)
        elif chosen[0] == " ":
            setattr(command, chosen[1:], True)
        elif re.fullmatch(r"[0-9]{1,2}(\.[0-9]{1,3})?|\.[0-9]{1,3}", words.peek()):
            command.shares[chosen] = float(words.skip())
        else:
            raise words.missing("a share such as 0.5 after a name")
    return command


def _rule(words: Words) -> Command:
    found = re.fullmatch(r"([\w.-]+)\s*[= ]\s*(\S.*)", words.text())
    if not found:
        raise words.missing("a key and a value, such as checks.every=3")
    return history.SetRule(found[1], found[2])


FIGHTS = [
    Verb(
        "fight [6 beastmen, hp 1d8, ac 13]",
        "Fight the encounter, or those named",
        lambda w: fight.StartFight(*foes(w)),
    ),
    Verb("round", "The next round", lambda _: fight.Round()),
    Verb(
        "hit FOE DICE",
        "Tally damage to a foe",
        lambda w: fight.Hit(w.number("a foe's number"), w.dice()),
    ),
    Verb("attack WHO [FOE] [ranged] [adv|dis]", "Roll an attack", _attack),
    Verb("foe [FOE] [WHO]", "Roll a foe's attack, or all of them", _foe_attack),
    Verb(
        "target FOE",
        "Choose whom the party goes for",
        lambda w: fight.Target(w.number("a foe's number")),
    ),
    Verb("morale", "Roll the foes' morale", lambda _: fight.Morale()),
    Verb("rout [FOE]", "The foes run, or one does", lambda w: fight.Rout(_foe(w))),
    Verb("bind WHO", "Stop a dying character's bleeding", lambda w: fight.Bind(w.character())),
    Verb("end", "End the fight, which costs a turn", lambda _: fight.EndFight()),
]
GROUPS = [
    Verb("split WHO… [name=N] [torches=N]", "Send some off as a group", _split),
    Verb("switch [GROUP]", "Play another group", lambda w: groups.Switch(_other_group(w, True))),
    Verb("join [GROUP] [here]", "Go to a group and join it, or bring it here", _join),
]
TREASURE = [
    Verb("loot [VALUE] [NAME]", "Log treasure", _loot),
    Verb("share [VALUE] [WHO=0.5…] [dead] [trapped] [xp=N]", "Share out the loot", _share),
]
RULES = [
    Verb("rule KEY=VALUE", "Change a rule in this game", _rule, free=True),
    Verb(
        "reload [FILE]",
        "Read the edited rules and campaign",
        lambda w: history.Reload(w.text()),
        free=True,
    ),
]
