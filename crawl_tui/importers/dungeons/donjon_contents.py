"""What donjon says of monsters, traps, treasure and doors, as things that the app can run."""

import re

from crawl_tui.content.rules import RuleSet
from crawl_tui.content.site import Exit, Feature, Room, Trap
from crawl_tui.importers.common.naming import clipped, tidy
from crawl_tui.importers.dungeons.building import add_to, secret_door
from crawl_tui.notation.items import read_item
from crawl_tui.notation.money import Money
from crawl_tui.words import article, capital, sentence

_BETWEEN_ITEMS = "--"
_IN_COPPER = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1_000}
_AMOUNT = r"([0-9][0-9,]{0,11}) ([csegp]p)"
_COINS = re.compile(rf"(hoard total )?{_AMOUNT}")
_VALUABLE = re.compile(rf"(?:([0-9]{{1,6}}) x )?.*\({_AMOUNT}( each)?\)")
_ASIDE = re.compile(r" ?\([^()]*\)")
_HOW_MANY = re.compile(r"([0-9]{1,6}) x ")
_DAMAGE = re.compile(r"\b([1-9][0-9]?d[1-9][0-9]?(?:\+[0-9]{1,3})?)(?: \w+)? damage")
_TO_FIND = re.compile(r"(?:Search|Perception) DC ([0-9]{1,3})|DC ([0-9]{1,3}) to find")
_STATE = re.compile(r"\b(?:secret|hidden|concealed|trapped|unlocked|locked|stuck|and)\b")
_MAGICAL = re.compile(r"An? magical (.{1,80}?) (?:in|on|at) the (.{1,40}?(?:room|wall))\b")
_NOT_FOR_PLAYERS = re.compile(r"\b(?:magical|hidden|concealed|secret|trap|illusion|illusory)\b")


def room(detail: dict[str, str | list[str] | None], rules: RuleSet) -> Room:
    result = Room()
    for key, value in detail.items():
        lines = [tidy(line) for line in ([value] if isinstance(value, str) else value or [])]
        if not (lines := [line for line in lines if line]):
            continue
        if key == "room_features":
            add_to(result, _scenery(" ".join(lines)))
        elif key == "monster":
            _add_monsters(result, lines)
        elif key == "hidden_treasure":
            _add_cache(result, lines, rules)
        elif key == "trap":
            for line in _items(lines):
                add_to(result, _trapped(line, rules))
        else:
            add_to(result, Room(notes=sentence(f"{key}: {' '.join(_items(lines))}")))
    return result


def corridor(text: str, rules: RuleSet) -> Room:
    """Scenery is a sentence. A trap has a DC, or is only a name: "Ceiling Pendulum"."""
    a_name = all(word[0].isupper() for word in _ASIDE.sub("", text).split() if len(word) > 3)
    is_trap = _TO_FIND.search(text) or re.match(r"[^\"]{1,60}: (?:CR|DC)", text) or a_name
    return _trapped(text, rules) if text and is_trap else _scenery(text)


def door(kind: str, desc: str, trap: str, secret: str, rules: RuleSet) -> Exit:
    """Its name is seen by the players, so it keeps only what it is made of."""
    words = f"{kind} {_ASIDE.sub('', desc)}".lower().split()
    exit_ = secret_door() if "secret" in words else Exit(to="", door="closed")
    exit_.name = _plain_name(desc) or {"arch": "archway", "portcullis": "portcullis"}.get(kind, "")
    if "locked" in words:
        exit_.door = "locked"
    elif "stuck" in words or "portcullis" in words:
        exit_.door = "stuck"
    elif kind == "arch":
        exit_.door = "open"
    if exit_.secret:
        exit_.found, exit_.difficulty = sentence(secret), _difficulty(desc, rules)
    if trap or "trapped" in words:
        exit_.trap = _trap(trap or "trapped door", rules)
    return exit_


def countable(text: str) -> str:
    """A mixed band gets its total in front, since a row is counted by its first number."""
    text = tidy(text).replace("[[", "[").replace("]]", "]")
    groups = re.split(r",? and (?=[0-9]+ x )|, (?=[0-9]+ x )", _ASIDE.sub("", text).split(";")[0])
    total = sum(int(many[1]) if (many := _HOW_MANY.match(group)) else 1 for group in groups)
    return f"{total} creatures: {text}" if len(groups) > 1 else text


def _items(lines: list[str]) -> list[str]:
    return [line for line in lines if line != _BETWEEN_ITEMS]


def _plain_name(text: str) -> str:
    return clipped(_STATE.sub("", _ASIDE.sub("", text).lower()))


def _difficulty(text: str, rules: RuleSet) -> str:
    found = _TO_FIND.search(text)
    dc = int(found[1] or found[2]) if found else 15
    name = "easy" if dc <= 10 else ""
    if dc >= 25:
        name = "hard"
    return name if name in rules.search.difficulty else ""


def _trap(text: str, rules: RuleSet) -> Trap:
    damage = _DAMAGE.search(text)
    name = clipped(re.split(r":| \(", text)[0]) or "trap"
    return Trap(name, damage=damage[1] if damage else "", difficulty=_difficulty(text, rules))


def _trapped(text: str, rules: RuleSet) -> Room:
    trap = _trap(text, rules)
    return Room(traps=[trap], notes="" if text == trap.name else sentence(text))


def _scenery(text: str) -> Room:
    """A magical pool is seen, but not what it does."""
    result = Room()
    # A scrawl can hold any words, and the players can read them all.
    for clause in re.split(r', and (?![^"]{0,300}" (?:in|on|here)\b)', text):
        if _NOT_FOR_PLAYERS.search(clause.partition('"')[0]):
            magical = _MAGICAL.match(capital(clause))
            seen = f"There is {article(magical[1])} at the {magical[2]}." if magical else ""
            add_to(result, Room(text=seen, notes=sentence(clause)))
        else:
            add_to(result, Room(text=sentence(clause)))
    return result


def _add_monsters(room: Room, lines: list[str]) -> None:
    bands = []
    for line in _items(lines):
        if not line.startswith("Treasure:"):
            bands.append(_ASIDE.sub("", line).split(";")[0])
            add_to(room, Room(notes=sentence(line) if line != bands[-1] else ""))
        elif (hoard := line.removeprefix("Treasure:").strip()).lower() not in ("", "none"):
            room.features.append(_treasure("the lair's treasure", hoard))
    # Only lines that begin with a number are further monsters; the rest describe the first.
    more = [band for band in bands[1:] if _HOW_MANY.match(band)]
    room.inhabitants = countable(" and ".join(bands[:1] + more))
    for band in bands[1:]:
        add_to(room, Room(notes=sentence(band) if band not in more else ""))


def _add_cache(room: Room, lines: list[str], rules: RuleSet) -> None:
    """The container, any traps on it, and after the dashes what it holds."""
    parted = lines.index(_BETWEEN_ITEMS) if _BETWEEN_ITEMS in lines else 0
    container, hoard = lines[:parted], "; ".join(_items(lines[parted:]))
    name = article(_plain_name(container[0]) or "cache") if container else "a cache"
    room.features.append(_treasure(name, hoard))
    add_to(room, Room(notes=sentence(container[0]) if container else ""))
    for line in container[1:]:
        add_to(room, _trapped(line, rules))


def _treasure(name: str, hoard: str) -> Feature:
    """Coins and priced things are added up in gold. Things with no price are items."""
    copper, stated, items = 0, None, []
    for part in re.split(r"[;,] (?![^()]{0,200}\))", hoard):
        part = part.strip(" ;")
        if coins := _COINS.fullmatch(part):
            worth = int(coins[2].replace(",", "")) * _IN_COPPER[coins[3]]
            stated = worth if coins[1] else stated
            copper += worth
        elif priced := _VALUABLE.fullmatch(part):
            copper += int(priced[1] or 1) * int(priced[2].replace(",", "")) * _IN_COPPER[priced[3]]
        elif part and not part.startswith("hoard total"):
            items.append(re.sub(r" \([^()]*\bdmg [0-9]+\)", "", part))
        elif part:
            stated = copper
    coin = min(-(-(copper if stated is None else stated) // 100), 1_000_000_000)
    return Feature(
        name=name,
        kind="hidden",
        text=sentence(hoard),
        coin=Money(coin),
        items=[*map(read_item, items)],
    )
