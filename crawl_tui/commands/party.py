"""Verbs for characters."""

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.verb import Verb
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.party import health, roster, sheet


def _changes(words: Words) -> list[roster.Change]:
    found = words.assignments(sheet.keys(words.rules))
    return [(sheet.key_for(words.rules, key), value, change) for key, value, change in found]


def _add(words: Words) -> Command:
    name = words.text_before_keys()
    if not name:
        raise words.missing("a name")
    return roster.Add(name, _changes(words))


def _set(words: Words) -> Command:
    who, changes = words.character(), _changes(words)
    if not changes:
        raise words.missing("something to set")
    return roster.Edit(who, changes)


def _order(words: Words) -> Command:
    if not (who := words.characters()):
        raise words.missing("a name")
    return roster.March(who)


def _give(words: Words) -> Command:
    giver = words.character()
    words.flag("to")
    taker = words.character()
    number = words.number("a number of rations", usual=1)
    words.offer(["food", "water", *(item.name for item in words.state.party[giver].items)])
    return roster.Give(giver, taker, words.text("food, water or an item"), number)


def _wound(words: Words) -> Command:
    who = words.character()
    rows = words.rules.harm.wounds
    if words.has_number():
        most = max((row.high for row in rows), default=20)
        return health.GiveWound(who, words.number("a wound's number", most=most))
    names = {row.name: row.low for row in rows}
    return health.GiveWound(who, words.one_of("wound", names) if words.left else None)


PARTY = [
    Verb("add NAME [KEY=VALUE…]", "Add a character; hp sets the maximum too", _add),
    Verb("set WHO KEY=VALUE…", "Edit a sheet; += and -= change a value", _set),
    Verb(
        "hurt WHO DICE", "Deal damage", lambda words: health.Hurt(words.character(), words.dice())
    ),
    Verb("heal WHO DICE", "Heal", lambda words: health.Heal(words.character(), words.dice())),
    Verb(
        "cast WHO [SPELL]",
        "Spend a spell slot",
        lambda words: roster.Cast(words.character(), words.text()),
    ),
    Verb("wound WHO [NUMBER|NAME]", "Give a wound, or roll one", _wound),
    Verb("give WHO WHO [N] food|water|ITEM", "Hand something over", _give),
    Verb("order WHO…", "Move them to the front of the march", _order),
    Verb("bench WHO", "Sit a character out", lambda words: roster.Bench(words.character())),
    Verb(
        "unbench WHO",
        "Bring them back",
        lambda words: roster.Bench(words.character(), benched=False),
    ),
    Verb(
        "remove WHO",
        "Remove a character and their gear",
        lambda words: roster.Remove(words.character()),
    ),
]
