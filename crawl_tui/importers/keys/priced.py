"""The priced treasure in a room's prose."""

import re

from crawl_tui.errors import CrawlError
from crawl_tui.notation import printed
from crawl_tui.notation.money import Coinage, bounded, read_number
from crawl_tui.notation.treasure import COUNT_WITHIN, Valuable

_SENTENCES = re.compile(r"(?<!\bea\.)(?<!\bg\.p\.)(?<=[.!?])\s+(?=[A-Z*_\"(])|\n")
# These are prices to pay, and no treasure.
_PAYING = re.compile(
    r"(?i)\b(?:pay\w*|costs?|charges?|bets?|wager|play for|toll|fee|bribe\w*|demands?"
    r"|ransom|reward)\b"
    r"|/ ?(?:night|day)|\bper (?:night|day|week)|\bXP\b"
)
_EACH_BEFORE = re.compile(r"(?i)\b(?:each|apiece)\b[^,;]{0,25}$")
_EACH_AFTER = re.compile(r"(?i)\)? ?(?:each|ea\b|apiece)")
_PRICED = re.compile(r"(?i)(?:\b(?:worth|valued?|at|for|about|each)|[(,:–-])[\s:(]*$")

_THOUSANDS = re.compile(r"(?<=[0-9])[\xa0\u2009\u202f](?=[0-9]{3}\b)")
_THERE_IS = re.compile(r"(?i)^\W*t?here (?:is|are|lies?|sits?|hangs?) (?:also )?")
_THING_AFTER = re.compile(
    r" ((?!and |or |in |on |each|ea\b|worth|total|is |are )[a-z][\w -]{2,30})"
)
_THING_BEFORE = re.compile(
    r"(?i)^.*\b(?:an?|the|is|are|holds?|contains?|containing|wears?|wearing|has|carries|and) "
)
_ITS_FATE = re.compile(
    r"(?i) (?:is|are|lies?|sits?|hangs?|which|that|each|worth|valued|contains?)\b.*"
)


def treasure_in(text: str, heading: str, coinage: Coinage) -> list[Valuable]:
    """Under an item's own heading, "Worth 150 gp" is said of that."""
    found = []
    for sentence in _SENTENCES.split(text):
        plain = _THERE_IS.sub("", printed.unmarked(_THOUSANDS.sub(",", sentence[:2000])))
        if heading and plain.startswith("Worth"):
            plain = f"{heading.partition(' (')[0]} w{plain[1:]}"
        amounts = [] if _PAYING.search(plain) else list(coinage.amount.finditer(plain))
        for n, amount in enumerate(amounts[:20]):
            before = plain[amounts[n - 1].end() if n else 0 : amount.start()]
            try:
                found.append(_valuable(before, amount, coinage))
            except CrawlError:
                continue
    return found


def _valuable(before: str, amount: re.Match[str], coinage: Coinage) -> Valuable:
    after, rate = amount.string[amount.end() :], coinage.rate(amount["coin"])
    if amount["dice"]:
        dice = printed.dice_text(amount["dice"])
        return Valuable(value=rate, dice=dice, written=amount[0])
    counts = list(COUNT_WITHIN.finditer(before))
    adjoining = counts and counts[-1].end() == len(before)
    each = _EACH_BEFORE.search(before) or _EACH_AFTER.match(after) or adjoining
    number = max(1, printed.whole_number(counts[-1][1])) if each and counts else 1
    name = ""
    if thing := _THING_AFTER.match(after):
        name = thing[1].split(" and ")[0]
    elif each and counts:
        name = _ITS_FATE.sub("", before[counts[-1].end() :])
    elif _PRICED.search(before) and re.search(r"[A-Za-z]{3}", before.replace("and", "")):
        name = _THING_BEFORE.sub("", _ITS_FATE.sub("", f" {before}").replace(" (", ", "), count=1)
    name = " ".join(re.sub(r"(?i)^\W*(?:treasure:|worth|[0-9]+\))", "", name).split()[:6]).strip(
        " ,:;(-•*"
    )
    value = bounded(read_number(amount["number"]) * rate * number)
    price = f"{number} x {amount[0]}" if number > 1 else amount[0]
    written = f"{name} ({price})" if name else price
    return Valuable(name, min(number, 10_000) if name else 1, value, written=written)
