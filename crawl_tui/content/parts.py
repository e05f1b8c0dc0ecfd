"""The types that rule sets and campaigns share."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, TypeVar

from msgspec import Meta, Struct

from crawl_tui.errors import CrawlError

MOST_TURNS = 10_000
MOST_CHARACTERS = 200
MOST_ROOMS = 5_000
DEEPEST_TABLE = 20

Notation = Annotated[str, Meta(description="dice")]
Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Number = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Turns = Annotated[int, Meta(ge=0, le=MOST_TURNS)]
SomeTurns = Annotated[int, Meta(ge=1, le=MOST_TURNS)]
Few = Annotated[int, Meta(ge=0, le=20)]
Name = Annotated[str, Meta(min_length=1, max_length=200)]

Level = Literal["darkness", "dim", "bright", "brilliance"]
Obscured = Literal["none", "light", "heavy"]
Stance = Literal["attacks", "hostile", "wary", "friendly"]


class ContentError(CrawlError):
    """One line for each thing that is wrong."""


class Part(Struct, forbid_unknown_fields=True):
    pass


class Ranged(Part):
    """A row of a table. In a file, `short` is the field that a bare string fills."""

    short: ClassVar[str] = "text"
    low: Number
    high: Number


class Row(Ranged):
    text: str


class Table(Part):
    """Dice in a row's text are rolled, and [[name]] rolls on another table.

    With `gaps`, a total that has no row is rolled again; without, it is a mistake in the file.
    """

    rows: list[Row]
    dice: Notation = ""
    gaps: bool = False


class Creature(Part):
    plural: str = ""
    number: Notation = "1"
    hp: Notation = "1d8"
    armour: Number = 12
    attack: Number = 0
    damage: Notation = ""
    morale: Number | None = None
    talks: bool = False
    text: str = ""
    omen: str = ""


R = TypeVar("R", bound=Ranged)


def row_for(rows: Sequence[R], total: int) -> R:
    """The row for a total. Modifiers can pass either end, and then the end's row is meant."""
    return min(rows, key=lambda row: max(row.low - total, total - row.high, 0))
