"""The kinds of value that a file can hold, with their bounds."""

from typing import Annotated

from msgspec import Meta, Struct

MOST_TURNS = 10_000
LONGEST_TEXT = 20_000

Notation = Annotated[str, Meta(description="dice")]
Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Number = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Turns = Annotated[int, Meta(ge=0, le=MOST_TURNS)]
SomeTurns = Annotated[int, Meta(ge=1, le=MOST_TURNS)]
Few = Annotated[int, Meta(ge=0, le=20)]
Name = Annotated[str, Meta(min_length=1, max_length=200)]


class Part(Struct, forbid_unknown_fields=True):
    """A piece of a rule set or a campaign."""


class FrozenPart(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass
