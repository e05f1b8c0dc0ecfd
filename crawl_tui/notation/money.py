"""Money: an exact decimal, counted in the rule set's main coin."""

from decimal import Decimal
from typing import TypeAlias

Money: TypeAlias = Decimal
NO_MONEY = Money(0)
MOST_MONEY = 1_000_000_000


def as_number(amount: Money) -> int | float:
    """For JSON and TOML: an integer when it is whole."""
    return int(amount) if amount == int(amount) else float(amount)


def shown_money(amount: Money, coin: str) -> str:
    return f"{as_number(amount):,} {coin}"
