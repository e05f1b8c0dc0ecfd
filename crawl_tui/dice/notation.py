"""Dice as people write them, read into a small tree."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from crawl_tui.errors import CrawlError
from crawl_tui.patterns import lazy

MOST_DICE = 1_000
MOST_SIDES = 1_000_000
LONGEST = 200
STANDARD_SIDES = (3, 4, 6, 8, 10, 12, 20, 100)


class DiceError(CrawlError):
    pass


class Pool(NamedTuple):
    """Dice of one size. `keep` counts the highest, or the lowest if it is negative."""

    number: int
    sides: int
    keep: int | None = None
    explodes: bool = False


class Sum(NamedTuple):
    operator: str
    left: Node
    right: Node


class Chance(NamedTuple):
    """1 if the die shows `low` to `high`, or else 0."""

    low: int
    high: int
    sides: int


Node = int | Pool | Sum | Chance


class Dice(NamedTuple):
    """`text` is the notation as it was understood, so "2-8" shows as "2d4"."""

    text: str
    tree: Node


_WRAPPED = lazy(r"\[\[\s*(?:/[a-z]+\s+)?(.*?)\s*\]\]|`?dice:\s*(.*?)\s*`?")
_SIGNS = str.maketrans("−–—‑×*÷", "----xx/")
_CHANCE = lazy(r"([0-9]+)[- ]?in[- ]?([0-9]+)")
_CHANCE_ON = lazy(r"([0-9]+)(?: ?- ?([0-9]+))? on (?:an? |1)?d([0-9]+)")
_RANGE = lazy(r"([0-9]+) ?- ?([0-9]+)")
_TOKEN = lazy(
    r" ?(?:(?P<number>[0-9]*)d(?P<sides>[0-9]+|%)(?P<explodes>!?)"
    r"(?:(?P<rule>kh|kl|dh|dl|k)(?P<some>[0-9]*))?|(?P<constant>[0-9]+)|(?P<sign>[-+x/()]))"
)


@lru_cache(maxsize=512)
def parse(written: str) -> Dice:
    if len(written) > LONGEST:
        raise DiceError(f"Dice can be written in {LONGEST} characters at most.")
    text = " ".join(written.lower().translate(_SIGNS).split())
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1] or wrapped[2] or ""
    text = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)| ?(?:['’′]|ft\.?|feet)$", "", text)
    if found := _CHANCE.fullmatch(text):
        return _chance(1, int(found[1]), int(found[2]))
    if found := _CHANCE_ON.fullmatch(text):
        return _chance(int(found[1]), int(found[2] or found[1]), int(found[3]))
    if found := _RANGE.fullmatch(text):
        text = _dice_for_range(int(found[1]), int(found[2]))
    return Dice(text.replace(" ", ""), _Parser(text, written).whole())


def _checked(sides: int) -> int:
    if not 1 <= sides <= MOST_SIDES:
        raise DiceError(f"A die has from 1 to {MOST_SIDES:,} sides.")
    return sides


def _chance(low: int, high: int, sides: int) -> Dice:
    if high > _checked(sides):
        raise DiceError(f"A d{sides} has no {high}.")
    text = f"{high}-in-{sides}" if low == 1 else f"{low}-{high} on d{sides}"
    return Dice(text, Chance(low, high, sides))


def _dice_for_range(low: int, high: int) -> str:
    """The dice behind an old module's "2-8 orcs"."""
    if low >= high:
        raise DiceError(f"The range {low}-{high} must go from low to high.")
    if low and low % 10 == high % 10 == 0 and high % low == 0 and high // low in STANDARD_SIDES:
        return _dice_for_range(low // 10, high // 10) + "x10"
    if low and high % low == 0 and high // low in STANDARD_SIDES:
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}" + (f"{low - 1:+}" if low != 1 else "")


class _Parser:
    def __init__(self, text: str, written: str) -> None:
        self.text = text
        self.at = 0
        self.dice = 0
        self.unreadable = DiceError(f'"{written}" is not dice; write them like 2d6+1 or 2-in-6.')

    def whole(self) -> Node:
        tree = self.terms()
        if self.at < len(self.text):
            raise self.unreadable
        return tree

    def sign(self, signs: str) -> str:
        token = _TOKEN.match(self.text, self.at)
        if not token or not token["sign"] or token["sign"] not in signs:
            return ""
        self.at = token.end()
        return token["sign"]

    def terms(self) -> Node:
        tree = Sum("-", 0, self.product()) if self.sign("+-") == "-" else self.product()
        while operator := self.sign("+-"):
            tree = Sum(operator, tree, self.product())
        return tree

    def product(self) -> Node:
        tree = self.single()
        while operator := self.sign("x/"):
            other = self.single()
            # "1d4/1d4" is two attacks.
            if operator == "/" and not (isinstance(other, int) and other > 0):
                raise self.unreadable
            tree = Sum(operator, tree, other)
        return tree

    def single(self) -> Node:
        if self.sign("("):
            tree = self.terms()
            if not self.sign(")"):
                raise self.unreadable
            return tree
        token = _TOKEN.match(self.text, self.at)
        if not token or token["sign"]:
            raise self.unreadable
        self.at = token.end()
        return int(token["constant"]) if token["constant"] else self.pool(token)

    def pool(self, token: re.Match[str]) -> Node:
        number = int(token["number"] or 1)
        sides = _checked(100 if token["sides"] == "%" else int(token["sides"]))
        self.dice += number
        if not number or self.dice > MOST_DICE:
            raise DiceError(f"A roll has from 1 to {MOST_DICE:,} dice.")
        if sides == 66 and number == 1 and not token["rule"]:
            return Sum("+", Sum("x", Pool(1, 6), 10), Pool(1, 6))
        if token["explodes"] and sides == 1:
            raise DiceError("A d1 would explode for ever.")
        keep = None
        if rule := token["rule"]:
            some = int(token["some"] or 1)
            kept = number - some if rule[0] == "d" else some
            if not 1 <= kept <= number:
                raise DiceError(f"{token[0].strip()} must keep from 1 to {number} of its dice.")
            keep = -kept if rule in ("kl", "dh") else kept
        return Pool(number, sides, keep, bool(token["explodes"]))
