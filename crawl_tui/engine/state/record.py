from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Something that a save holds. A field at its default is left out, so no default may change."""


class FrozenRecord(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


def in_order(table: dict[str, T]) -> list[T]:
    """Oldest first. Undo can put a key back anywhere, so a table's own order means nothing."""
    return [table[key] for key in sorted(table, key=lambda key: (len(key), key))]
