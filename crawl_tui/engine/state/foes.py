"""Those whom the party meets: the encounter card, and a fight."""

from typing import Literal

from crawl_tui.content.creatures import Creature
from crawl_tui.content.effects import AnyEffect
from crawl_tui.content.parts import Stance
from crawl_tui.engine.state.characters import Condition
from crawl_tui.engine.state.record import Record

Side = Literal["party", "foes"]
Loss = Literal["first death", "half"]


class Band(Record):
    """Creatures of one kind. With no `number`, it is one that is named without any."""

    name: str
    number: int | None = None
    creature: Creature | None = None


class Encounter(Record):
    """`row` is the table's text, and `bands` are what was understood of it."""

    row: str
    bands: list[Band] = []
    distance: int | None = None
    reaction: str = ""
    stance: Stance = "wary"
    party_surprised: bool = False
    foes_surprised: bool = False
    ambush: bool = False
    accepted: bool = False
    lair: str = ""
    talked: bool = False
    # What its row does to the foes themselves, if it comes to a fight.
    effects: list[AnyEffect] = []

    @property
    def hostile(self) -> bool:
        return self.stance in ("attacks", "hostile")

    @property
    def creature(self) -> Creature | None:
        """The first kind that is known: it speaks for them all."""
        return next((band.creature for band in self.bands if band.creature), None)


class Foe(Record):
    """`band` is which of its lair's bands it came from."""

    number: int
    name: str
    hp: int
    max_hp: int
    creature: Creature
    conditions: list[Condition] = []
    fled: bool = False
    band: int = 0

    @property
    def id(self) -> str:
        return f"f{self.number}"

    @property
    def standing(self) -> bool:
        return self.hp > 0 and not self.fled


class Fight(Record):
    """With `surprise`, only the side that is `first` acts this round.

    `shaken` lists the losses for which morale has already been called for.
    """

    name: str
    foes: list[Foe] = []
    round: int = 0
    first: Side | None = None
    surprise: bool = False
    shaken: list[Loss] = []
    morale_due: bool = False
    target: int = 0
    lair: str = ""

    def standing(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.standing]

    def focus(self) -> int | None:
        """The party's chosen foe, while it stands."""
        return self.target if self.target and self.foes[self.target - 1].standing else None
