"""The priced treasure in a room's prose."""

import re
from functools import cached_property

from crawl_tui.errors import CrawlError
from crawl_tui.importers.keys import things
from crawl_tui.notation import printed
from crawl_tui.notation.money import Coinage, bounded, read_number
from crawl_tui.notation.treasure import COUNT_WITHIN, Valuable
from crawl_tui.words import fold, singular

_SENTENCES = re.compile(r"(?<!\bea\.)(?<!\bg\.p\.)(?<=[.!?])\s+(?=[A-Z*_\"(])|\n")
# These are prices to pay, and no treasure.
_PAYING = re.compile(
    r"(?i)\b(?:pay\w*|(?:if|unless|when|until) paid|costs?|charges?|bets?|wager|play for"
    r"|toll|fee|bribe\w*|demands?|ransom|reward)\b"
    r"|/ ?(?:night|day)|\bper (?:night|day|week)|\bXP\b"
)
_EACH = re.compile(r"(?i)\b(?:each|every|apiece)\b")
_EACH_AFTER = re.compile(r"(?i)\)?,? ?(?:worth )?\(?(?:each(?! of\b)|ea|apiece|a piece|per \w+)\b")
_EACH_WHAT = re.compile(r"(?i)\b(?:each|every) (?:of (?:the|these) )?((?:[a-z]+ ){1,3})")
_JOINS = re.compile(r",? (?:and |plus |[&+] )?")
_PLAIN_DICE = re.compile(r"([0-9]+)d([0-9]+)(?:([-+][0-9]+)|([x*][0-9]+))?")
_COUNTED = re.compile(rf"{COUNT_WITHIN.pattern}(?=([a-z]+(?: [a-z]+)?))")

_THOUSANDS = re.compile(r"(?<=[0-9])[\xa0\u2009\u202f](?=[0-9]{3}\b)")
_THERE_IS = re.compile(r"(?i)^\W*t?here (?:is|are|lies?|sits?|hangs?) (?:also )?")


class Counts:
    """What a room's text counts. `unknown` has the prices "each" that it gives no count for."""

    def __init__(self, key: str) -> None:
        self._key = key
        self.unknown: list[str] = []

    @cached_property
    def _numbers(self) -> dict[str, set[int]]:
        numbers: dict[str, set[int]] = {}
        for found in _COUNTED.finditer(printed.unmarked(self._key)):
            words = fold(found[3])
            for name in {words, *words.split()}:
                if singular(name) != name:
                    numbers.setdefault(singular(name), set()).add(printed.whole_number(found[1]))
        return numbers

    def of_each(self, words: str) -> int | None:
        """For "each orc", the number of orcs, if the room has only one such number."""
        found = _EACH_WHAT.search(words)
        said = fold(found[1]).split() if found else []
        for name in (" ".join(said[:2]), " ".join(said[:1])):
            if numbers := self._numbers.get(singular(name)):
                return min(numbers) if len(numbers) == 1 else None
        return None


def treasure_in(text: str, heading: str, coinage: Coinage, counts: Counts) -> list[Valuable]:
    """Under an item's own heading, "Worth 150 gp" is said of that."""
    found = []
    for sentence in _SENTENCES.split(text):
        plain = _THERE_IS.sub("", printed.unmarked(_THOUSANDS.sub(",", sentence[:2000])))
        if heading and plain.startswith("Worth"):
            plain = f"{heading.partition(' (')[0]} w{plain[1:]}"
        amounts = [] if _PAYING.search(plain) else list(coinage.amount.finditer(plain))
        start, shared = 0, False
        for run in _runs(amounts[:20]):
            before, after = plain[start : run[0].start()], plain[run[-1].end() :]
            name, number = _what(before, after, counts)
            # In "each has 5 gp and a ring worth 20 gp", the ring may be each one's too.
            if shared and number == 1:
                number = None
            shared = (shared or bool(_EACH.search(before) and not name)) and ";" not in after[:2]
            each = _EACH_AFTER.match(after)
            start = run[-1].end() + (each.end() if each else 0)
            for amount in run:
                try:
                    found.append(_valuable(name, number, amount, coinage, counts))
                except CrawlError:
                    continue
                name = ""
    return found


def _runs(amounts: list[re.Match[str]]) -> list[list[re.Match[str]]]:
    """One "each" is said of both in "3 gp and 8 sp each"."""
    runs: list[list[re.Match[str]]] = []
    for amount in amounts:
        text = amount.string
        joined = runs and _JOINS.fullmatch(text, runs[-1][-1].end(), amount.start())
        if joined and not things.named_after(text[amount.end() :]):
            runs[-1].append(amount)
        else:
            runs.append([amount])
    return runs


def _what(before: str, after: str, counts: Counts) -> tuple[str, int | None]:
    """Its name, which coin has none of, and how many times its price is there, if that is clear."""
    words = things.without_asides(before)
    behind, phrase = things.named_after(after), things.named_before(words)
    numbers = list(COUNT_WITHIN.finditer(words))
    if numbers and numbers[-1].end() == len(words) and (behind or "x" in numbers[-1][2]):
        name = behind or things.named_before(words[: numbers[-1].start()])
        return things.shortened(name), max(1, printed.whole_number(numbers[-1][1]))
    name = things.shortened(behind or phrase)
    each = _EACH.search(words.rpartition(";")[2])
    if not each and not _EACH_AFTER.match(after):
        return name, 1
    # Coin is shared out among those whom the clause counts, and a price among the things named.
    scope = phrase or words.rpartition(";")[2]
    numbers = list(COUNT_WITHIN.finditer(scope))
    if len(numbers) != 1 or things.ALOOF.search(scope):
        if not each:
            return name, None
        return name, counts.of_each(f"each {phrase} " if phrase else words)
    if each and each.start() < words.rfind(numbers[0][0]) - len("each of these "):
        # "Each chest has 3 gems worth 10 gp" has two counts, and gives only one.
        return name, None
    if not phrase and not things.counts_holders(scope[: numbers[0].start()]):
        return name, None
    if phrase and not behind:
        name = things.shortened(phrase[numbers[0].end() :])
    return name, max(1, printed.whole_number(numbers[0][1]))


def _valuable(
    name: str, number: int | None, amount: re.Match[str], coinage: Coinage, counts: Counts
) -> Valuable:
    rate = coinage.rate(amount["coin"])
    if amount["dice"]:
        dice = printed.dice_text(amount["dice"])
        for_all = _times(dice, number) if number else ""
        thing = Valuable(name, value=rate, dice=for_all or dice)
        number = number if for_all else None
    else:
        value = bounded(read_number(amount["number"]) * rate * (number or 1))
        thing = Valuable(name, min(number or 1, 10_000) if name else 1, value)
    price = amount[0] if number == 1 else f"{number} x {amount[0]}"
    if number is None:
        counts.unknown.append(f'"{amount[0]} each"')
        price = f"{amount[0]} each, taken once"
    thing.written = f"{name} ({price})" if name else price
    return thing


def _times(dice: str, number: int) -> str:
    """The dice for that many rolls together, if there are such."""
    found = _PLAIN_DICE.fullmatch(dice)
    if number == 1 or not found:
        return dice if number == 1 else ""
    more = f"{int(found[3]) * number:+}" if found[3] else found[4] or ""
    together = f"{int(found[1]) * number}d{found[2]}{more}"
    return together if printed.is_dice(together) else ""
