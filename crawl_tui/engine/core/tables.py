"""Rolling on tables, and reading a row as a number of creatures."""

import re
from typing import NamedTuple

from crawl_tui.content.campaign import Content
from crawl_tui.content.creatures import Creature
from crawl_tui.content.effects import AnyEffect
from crawl_tui.content.parts import DEEPEST_TABLE
from crawl_tui.content.row_text import DICE, INLINE_DICE, LEADING_NUMBER, LINK, named
from crawl_tui.content.tables import Row
from crawl_tui.dice.notation import DiceError, parse
from crawl_tui.engine.core.play import Hand, Play
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.words import fold, nearest

_MOST_ROLLS = 1_000
_SPELLED = "two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: number for number, word in enumerate(_SPELLED.split(), 2)}
# "Acolyte (1d8)", but not "wolf, bite (1d6)".
_NUMBER_BEHIND = re.compile(rf"([^\W\d][^,:;()]*?) \(({DICE}|[0-9]+[-–][0-9]+)\)\.?")


class Drawn(NamedTuple):
    """What a table gave. Its rolls on other tables are made, and its dice are still as written."""

    text: str
    effects: list[AnyEffect]


def draw(play: Play, name: str, stream: str, hand: Hand = "secret") -> Drawn:
    tables = play.content.tables
    rolls = 0
    effects: list[AnyEffect] = []

    def text_from(wanted: str, depth: int) -> str:
        nonlocal rolls
        key = named(wanted, tables)
        if key is None:
            raise Refusal(f'There is no table "{wanted}"{nearest(wanted, tables)}')
        if depth > DEEPEST_TABLE:
            raise Refusal(f"Tables can be nested {DEEPEST_TABLE} deep at most.")
        rows: list[Row] = []
        # A gap is rolled again, and rows that overlap all apply.
        while not rows:
            rolls += 1
            if rolls > _MOST_ROLLS:
                raise Refusal(f"That takes over {_MOST_ROLLS:,} rolls on tables.")
            total = play.roll(stream, f"table {key}", tables[key].dice, hand)
            rows = [row for row in tables[key].rows if row.low <= total <= row.high]
        effects.extend(effect for row in rows for effect in row.effects)
        text = "; ".join(row.text for row in rows)
        return LINK.sub(lambda link: text_from(link[1], depth + 1), text)

    return Drawn(text_from(name, 1), effects)


def with_links_rolled(play: Play, text: str, stream: str) -> str:
    return LINK.sub(lambda link: draw(play, link[1], stream).text, text)


def with_dice_rolled(play: Play, text: str, stream: str, hand: Hand = "secret") -> str:
    def rolled(found: re.Match[str]) -> str:
        if not found["dice"] or not is_dice(found["dice"]):
            return found[0]
        return str(play.roll(stream, "number", found["dice"], hand))

    return INLINE_DICE.sub(rolled, text)


def is_dice(text: str) -> bool:
    try:
        parse(text)
    except DiceError:
        return False
    return True


def plural(name: str, creature: Creature) -> str:
    return creature.plural or f"{name}s"


def read_row(content: Content, text: str) -> tuple[str, str, Creature | None]:
    """From "2d4 salt ghouls": the dice for their number (or ""), the rest, and their kind."""
    if behind := _NUMBER_BEHIND.fullmatch(text):
        text = f"{behind[2]} {behind[1]}"
    first, _, others = text.partition(" ")
    if others and fold(first) in _NUMBERS:
        text = f"{_NUMBERS[fold(first)]} {others}"
    number = LEADING_NUMBER.match(text)
    dice = number[1] if number and is_dice(number[1]) else ""
    rest = text[number.end() :] if number and dice else text
    begins = fold(rest)
    for name in sorted(content.creatures, key=len, reverse=True):
        creature = content.creatures[name]
        for spelling in (plural(name, creature), name):
            if begins.startswith(fold(spelling)) and not begins[len(spelling) :][:1].isalnum():
                return dice or creature.number, name + rest[len(spelling) :], creature
    return dice, rest, None


def counted(content: Content, number: int | None, name: str) -> str:
    """ "4 salt ghouls", from the name that `read_row` gave."""
    if number is None:
        return name
    for known in sorted(content.creatures, key=len, reverse=True):
        if number != 1 and name.startswith(known) and not name[len(known) :][:1].isalnum():
            return f"{number} {plural(known, content.creatures[known])}{name[len(known) :]}"
    return f"{number} {name}"
