"""Treasure as it is printed: "2,000 cp, 350 sp and 3 gems (50 gp each)"."""

import re

from crawl_tui.errors import CrawlError
from crawl_tui.notation import printed
from crawl_tui.notation.fields import Notation, Part, Positive
from crawl_tui.notation.money import NO_MONEY, NUMBER, Coinage, Money, bounded, read_number
from crawl_tui.notation.printed import DICE, IN_WORDS, SPAN
from crawl_tui.patterns import lazy

MOST_THINGS = 200
_BETWEEN = lazy(r",(?![0-9]{3}(?![0-9]))|;|\n| and | & | \+ | plus ")
_COUNT = lazy(
    rf"(?:(?P<dice>{DICE}|{SPAN})|(?P<number>{IN_WORDS}|[0-9]{{1,5}}))(?P<times> ?x ?| )",
    re.IGNORECASE,
)
_COUNT_BEHIND = lazy(r"\(?(?<!\w)x ?([0-9]{1,5})\)?(?!\w)|\(([0-9]{1,4})\)")
COUNT_WITHIN = lazy(
    rf"(?i)(?<![\w+#.,/-])({IN_WORDS}|[0-9]{{1,4}})( ?x ?| )(?!ft|feet|lbs?\b|HD|inch|pound)"
)
_EACH = lazy(r"\b(?:each|ea|apiece|per \w+)\b\.?|@", re.IGNORECASE)
_OF_THE_LAST = lazy(r"(?:each|worth|valued|value|with|set with|all|total)\b", re.IGNORECASE)
_PRICE_WORDS = lazy(
    r"\b(?:worth|valued at|valued|value|in all|in total|total|altogether)\b:?", re.IGNORECASE
)


class Valuable(Part, omit_defaults=True):
    """Coin, with no `name`, or things. With `dice`, the `value` is that of each point rolled.

    `counted` says that the dice are how many things there are.
    """

    name: str = ""
    count: Positive = 1
    value: Money = NO_MONEY
    dice: Notation = ""
    counted: bool = False
    written: str = ""


def read_treasure(text: str, coinage: Coinage) -> list[Valuable]:
    """With no coin named, it is a value in the main coin, a name, or one and then the other."""
    plain = printed.unmarked(re.sub("(?<=[0-9])[\xa0\u2009\u202f](?=[0-9]{3})", ",", text))
    plain = re.sub(
        rf"(?i)\b([0-9]{{1,3}}) ([0-9]{{3}}) ?({coinage.coin})(?! \w)", r"\1,\2 \3", plain
    )
    ends = r"(?= ?(?:$|[;)]|, [A-Za-z]|each|ea\b))"
    bare = rf"(?i)\b((?:worth|valued at) {NUMBER})(?! ?{coinage.coin}){ends}"
    plain = re.sub(bare, lambda found: f"{found[1]} {coinage.main}", plain)
    unread = coinage.amount.sub("", plain)
    if stray := re.search(rf"(?i)[-0-9.,/]{{1,20}}k? ?{coinage.coin}", unread.replace(", ", " ")):
        raise CrawlError(f'The amount in "{stray[0]}" can\'t be read; write it like 1,250.5.')
    if not coinage.amount.search(plain):
        value = re.match(rf"{NUMBER}(?![\w:])", plain)
        if not value and re.match("[-+]?[0-9][0-9.,]*( |$)", plain):
            raise CrawlError(f'"{plain.split()[0]}" is not a value, like 1,250 or 12.5.')
        name = plain[value.end() :] if value else text
        worth = bounded(read_number(value[0])) if value else NO_MONEY
        return [Valuable(name.strip(" ,")[:200], value=worth)]
    parts = _parts(plain.rstrip("."), coinage)
    if len(parts) > MOST_THINGS:
        raise CrawlError(f"A treasure has {MOST_THINGS} things at most.")
    return [_valuable(part, coinage) for part in parts]


def _parts(text: str, coinage: Coinage) -> list[str]:
    """A price that stands after a comma goes with the thing before it."""
    parts: list[list[str]] = []
    priced = True
    for part in printed.split_outside_brackets(_BETWEEN, text):
        part = part.removeprefix("and ")
        amount = coinage.amount.match(part)
        only_a_price = amount and _EACH.fullmatch(part[amount.end() :].strip())
        if parts and (_OF_THE_LAST.match(part) or (only_a_price and not priced)):
            parts[-1].append(part)
        else:
            parts.append([part])
            priced = False
        priced = priced or bool(coinage.amount.search(part))
    return [", ".join(pieces) for pieces in parts]


def _valuable(text: str, coinage: Coinage) -> Valuable:
    thing = Valuable(written=text[:200])
    rest, each = _without_count(thing, text, coinage)
    rest = _with_each_coin_named(rest, coinage)
    amounts = list(coinage.amount.finditer(rest))
    worths = []
    for amount in amounts:
        rate = coinage.rate(amount["coin"])
        if not amount["dice"]:
            worths.append(read_number(amount["number"]) * rate)
        elif thing.dice or len(amounts) > 1 or (each and thing.count > 1):
            raise CrawlError(f'"{text[:60]}" has too many dice in it: roll some, and give the sum.')
        else:
            thing.dice, worths = printed.dice_text(amount["dice"]), [rate]
    thing.name = _name(coinage.amount.sub("", rest))
    if thing.counted and worths and not each:
        raise CrawlError(f'In "{text[:60]}", say "each" if that is the price of each.')
    if each and worths and thing.name and thing.count == 1 and not thing.counted:
        raise CrawlError(f'In "{text[:60]}", say how many there are.')
    # "(50 gp each, 150 gp in all)" is one price, said twice.
    if each and worths[1:] and [min(worths) * thing.count] != sorted(worths)[1:]:
        raise CrawlError(f'"{text[:60]}" has several prices: give each thing its own.')
    thing.value = bounded(min(worths) * thing.count if each and worths else sum(worths, NO_MONEY))
    thing.count = thing.count if thing.name else 1
    return thing


def _without_count(thing: Valuable, text: str, coinage: Coinage) -> tuple[str, bool]:
    """Note how many there are. It returns the rest, and whether its price is that of each."""
    price, each = coinage.amount.search(text), bool(_EACH.search(text))
    count = None if price and not price.start() and not _is_times(text) else _COUNT.match(text)
    if count:
        if count["number"]:
            thing.count = max(1, printed.whole_number(count["number"]))
        elif printed.is_dice(count["dice"]):
            thing.dice, thing.counted = printed.dice_text(count["dice"]), True
        return text[count.end() :], each or bool(coinage.amount.match(text, count.end()))
    if behind := _COUNT_BEHIND.search(coinage.amount.sub("", text)):
        thing.count = max(1, int(behind[1] or behind[2]))
        return text.replace(behind[0], "", 1), each or bool(behind[1]) or bool(
            price and not price.start()
        )
    within = list(COUNT_WITHIN.finditer(text, 0, price.start())) if price else []
    if within and (each or "x" in within[-1][2]):
        thing.count = max(1, printed.whole_number(within[-1][1]))
        return text[: within[-1].start()] + text[within[-1].end() :], True
    return text, each


def _is_times(text: str) -> bool:
    return bool(re.match("[0-9]+ ?x ?[0-9]", text))


def _with_each_coin_named(text: str, coinage: Coinage) -> str:
    """ "(10, 50 and 100 gp)" is three prices."""

    def named(found: re.Match[str]) -> str:
        numbers = re.findall(NUMBER, found[2].replace(", ", " "))
        return found[1] + " ".join(f"{number} {found[3]}" for number in numbers)

    several = rf"(?i)(\(|worth )((?:{NUMBER}(?:,? and |, |/)){{1,20}}{NUMBER}) ?({coinage.coin})"
    return re.sub(several, named, text)


def _name(text: str) -> str:
    words = _PRICE_WORDS.sub("", _EACH.sub("", text))
    words = re.sub(r"[(\[][ ,.:]*(?:and[ ,]*)?[)\]]", "", " ".join(words.split()))
    words = " ".join(words.split()).strip(" ,.:-")
    return re.sub(r"(?i)^(?:in|of) | (?:with|of|containing|holding|at|for)$", "", words)[:200]
