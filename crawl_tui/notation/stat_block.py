"""A creature's figures: the same in a bestiary, a room, a table's row, a card and a fight."""

from crawl_tui.notation.fields import Notation, Number, Part


class StatBlock(Part, omit_defaults=True):
    """What is left out takes the rule set's default. `armour` is ascending."""

    hp: Notation = ""
    armour: Number | None = None
    attack: Number | None = None
    damage: Notation = ""
    morale: Number | None = None

    def stated(self) -> dict[str, object]:
        """The figures that are given, for `replace` to lay over another block."""
        figures = {name: getattr(self, name) for name in StatBlock.__struct_fields__}
        return {name: value for name, value in figures.items() if value not in (None, "", [])}
