"""Lengths of time as they are printed: "6", "3 rounds", "1d4 hours", "2 days"."""

import re
from typing import Literal

from crawl_tui.dice.notation import parse
from crawl_tui.errors import CrawlError
from crawl_tui.notation.fields import FrozenPart, Notation

Unit = Literal["rounds", "turns", "minutes", "hours", "days", "weeks"]
_SPELLINGS: dict[Unit, str] = {
    "rounds": "round rounds rd rds rnd rnds",
    "turns": "turn turns",
    "minutes": "minute minutes min mins",
    "hours": "hour hours hr hrs",
    "days": "day days",
    "weeks": "week weeks wk wks",
}
UNITS = {word: unit for unit, words in _SPELLINGS.items() for word in words.split()}
_AMOUNT = r"[0-9]*d[0-9]+(?:[-+x][0-9]+)?|[0-9]+"
_DURATION = re.compile(
    rf"(?P<amount>{_AMOUNT})(?: ?(?P<unit>{'|'.join(UNITS)})\.?)?(?= |$)", re.IGNORECASE
)


class Duration(FrozenPart, frozen=True):
    amount: Notation
    unit: Unit = "turns"

    def __str__(self) -> str:
        return f"{self.amount} {self.unit.removesuffix('s') if self.amount == '1' else self.unit}"


def read_duration(text: str) -> Duration:
    found = _DURATION.fullmatch(text.strip())
    if not found:
        raise CrawlError(f'"{text}" is not a length of time, like 6 turns or 1d4 hours.')
    return Duration(parse(found["amount"]).text, UNITS[(found["unit"] or "turns").lower()])


def leading_duration(text: str) -> tuple[Duration, str] | None:
    """The length of time that a text begins with, and the rest of the text."""
    found = _DURATION.match(text)
    if not found:
        return None
    unit = found["unit"] or ""
    # "3 Hour glass" is three turns of an hourglass.
    if unit.istitle() and not unit.endswith("s") and found["amount"] != "1":
        return read_duration(found["amount"]), text[found.end("amount") :].strip()
    return read_duration(found[0]), text[found.end() :].strip()
