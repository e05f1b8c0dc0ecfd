"""Everything about a game that play can change.

A field at its default is left out of the save, so a default is part of the save format and must
never change. Tables are keyed by id and have no order of their own: see `in_order`.
"""

from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from crawl_tui.content.campaign import Size
from crawl_tui.content.parts import Creature, Level, Obscured, Stance

Health = Literal["well", "unconscious", "dying", "dead"]
Where = Literal["below", "surface", "trapped", "benched"]
TaskKind = Literal["search", "listen", "force", "blast", "unlock", "spike", "unspike", "job"]
Ration = Literal["food", "water"]


class Record(Struct, omit_defaults=True):
    pass


class Item(Record):
    name: str
    slots: int = 1
    damaged: bool = False


class Injury(Record):
    name: str
    slots: int = 0
    text: str = ""
    dis: list[str] = []


class Character(Record):
    """None means not tracked. `drained` is what wounds have taken from each ability."""

    id: str
    name: str
    group: str
    role: str = ""
    hp: int | None = None
    max_hp: int | None = None
    abilities: dict[str, int] = {}
    drained: dict[str, int] = {}
    armour: int | None = None
    attack: int = 0
    weapon: str = ""
    damage: str = ""
    speed: int | None = None
    food: int | None = None
    water: int | None = None
    items: list[Item] = []
    spell_slots: int = 0
    max_spell_slots: int = 0
    fatigue: int = 0
    wounds: list[Injury] = []
    conditions: list[str] = []
    health: Health = "well"
    where: Where = "below"
    darkvision: int = 0
    search: int | None = None
    save: int | None = None
    size: Size = "medium"
    hireling: bool = False
    share: float | None = None
    xp: int = 0
    coin: int = 0
    notes: str = ""
    # The minute at which each kind of limited rest last began, and abilities last mended.
    rested: dict[str, int] = {}
    mended: int | None = None
    trapped_in: str = ""


class Light(Record):
    """Carried by a `group` (and maybe a `holder`), or else `lying` in a place."""

    id: str
    kind: str
    group: str = ""
    holder: str = ""
    lying: str = ""
    lit: bool = False
    left: int | None = None
    full: int | None = None
    shielded: bool = False
    warned: bool = False
    # The turn that it has burned up to, while that is not the turn on its clock.
    burned_to: int | None = None


class Timer(Record):
    id: str
    name: str
    group: str
    left: int
    full: int
    owner: str = ""
    rounds: bool = False
    breath: bool = False
    secret: bool = False


class Encounter(Record):
    """`row` is the table's text; `name` and `creature` are what was understood of it."""

    row: str
    name: str
    number: int | None = None
    creature: Creature | None = None
    distance: int | None = None
    reaction: str = ""
    stance: Stance = "wary"
    party_surprised: bool = False
    foes_surprised: bool = False
    ambush: bool = False
    accepted: bool = False
    lair: str = ""
    talked: bool = False
    # What the referee typed over the creature's own numbers.
    stats: dict[str, str | int] = {}

    def foe(self) -> Creature:
        return replace(self.creature or Creature(), **self.stats)

    @property
    def hostile(self) -> bool:
        return self.stance in ("attacks", "hostile")


class Foe(Record):
    number: int
    name: str
    hp: int
    max_hp: int
    armour: int
    attack: int
    damage: str
    morale: int
    fled: bool = False


class Fight(Record):
    """`shaken` lists the losses for which morale has already been called for."""

    name: str
    foes: list[Foe] = []
    round: int = 0
    first: str = ""
    shaken: list[str] = []
    morale_due: bool = False
    target: int = 0
    lair: str = ""

    def focus(self) -> int | None:
        """The party's chosen foe, while it stands."""
        foe = self.foes[self.target - 1]
        return self.target if self.target and foe.hp and not foe.fled else None


class Job(Record, tag_field="job"):
    """Something unfinished that `resume` goes on with."""


class Resting(Job, tag="rest"):
    kind: str
    who: list[str]
    turns: int
    done: int = 0
    unbroken: int = 0
    began: int = 0
    conditions: list[str] = []
    secure: bool = False
    settlement: bool = False
    ration: Ration | None = None
    mend: bool = False
    ambush_at: int | None = None


class Escaping(Job, tag="escape"):
    who: list[str]


class Task(Record):
    """One job of a turn. `name` is the space searched, the tool used, or what the job is called."""

    kind: TaskKind
    who: list[str] = []
    left: int = 0
    name: str = ""
    exit: str = ""
    level: str = ""
    difficulty: str = ""
    things: int = 1
    hurried: bool = False
    targeted: bool = False
    large: bool = False
    anyway: bool = False


class Working(Job, tag="work"):
    """`paused` is a rest to go back to when the tasks are done."""

    tasks: list[Task]
    paused: Resting | None = None


class Moving(Job, tag="move"):
    """Along a `route` of exits, or `to` a place off the map. `left` is for the leg in hand."""

    route: list[str] = []
    to: str = ""
    feet: int | None = None
    left: int | None = None
    walked: int = 0
    # The pace to go back to, after fleeing.
    then_pace: str = ""


AnyJob = Resting | Escaping | Working | Moving


class Air(Record):
    """In cubic feet. `others` is what creatures outside the party breathe in a turn."""

    left: int
    full: int
    others: int = 0
    calm: bool = False


class Loot(Record):
    name: str
    coin: int = 0


class Spent(Record):
    """The light that last burned out, for one key to replace."""

    kind: str
    holder: str = ""


class Group(Record):
    """`waiting` is what is left of `turn N`; it can pass while a `job` is suspended."""

    id: str
    place: str
    name: str = ""
    turn: int = 0
    pace: str = ""
    outside: bool = False
    checks: bool = True
    noise: bool = False
    check_dice: int = 0
    countdown: int | None = None
    toil: int = 0
    rest_or_lose: int = 0
    omen: str = ""
    encounter: Encounter | None = None
    waiting: int = 0
    job: AnyJob | None = None
    joining: str = ""
    meet_at: str = ""
    fight: Fight | None = None
    walked: int = 0
    came_from: str = ""
    air: Air | None = None
    loot: list[Loot] = []
    stock: dict[str, int] = {}
    spent: Spent | None = None


class Place(Record):
    """What the referee has said of a place, and what was left there."""

    name: str = ""
    light: Level | None = None
    obscured: Obscured | None = None
    things: list[Item] = []


class State(Record):
    active: str
    groups: dict[str, Group]
    solo: bool = False
    # The entries of the save that hold the content in force.
    rules_at: int = 0
    campaign_at: int = 0
    # Minutes on the clock beyond those that turns account for.
    minutes: int = 0
    serial: int = 0
    order: list[str] = []
    party: dict[str, Character] = {}
    lights: dict[str, Light] = {}
    timers: dict[str, Timer] = {}
    places: dict[str, Place] = {}
    streams: dict[str, int] = {}
    house: dict[str, str] = {}
    # The encounter table that the referee chose over the campaign's.
    wandering: str = ""
    # What has changed in the sites, in flat tables, which a checkpoint reads back fastest.
    visited: dict[str, int] = {}
    found: dict[str, bool] = {}
    # Treasure taken, traps sprung, rooms searched: whatever happens only once.
    spent: dict[str, bool] = {}
    doors: dict[str, str] = {}
    progress: dict[str, int] = {}
    # How many of a room's inhabitants are left.
    lairs: dict[str, int] = {}
    misses: dict[str, int] = {}
    won: dict[str, bool] = {}

    @property
    def group(self) -> Group:
        return self.groups[self.active]

    def new_id(self, letter: str) -> str:
        self.serial += 1
        return f"{letter}{self.serial}"

    def everyone(self) -> list[Character]:
        """In marching order."""
        return [self.party[who] for who in self.order]

    def members(self, group: Group) -> list[Character]:
        return [character for character in self.everyone() if character.group == group.id]

    def present(self, group: Group) -> list[Character]:
        """The living who are where the group is, on their feet or carried."""
        where = "surface" if group.outside else "below"
        return [
            character
            for character in self.members(group)
            if character.where == where and character.health != "dead"
        ]

    def able(self, group: Group) -> list[Character]:
        return [character for character in self.present(group) if character.health == "well"]

    def underway(self, group: Group) -> bool:
        """Whether the group is on an expedition. A group with no party at all is."""
        playing = any(character.where != "benched" for character in self.members(group))
        return not group.outside and (not playing or bool(self.able(group)))


T = TypeVar("T")


def in_order(table: dict[str, T]) -> list[T]:
    """Oldest first. Undo can put a key back anywhere, so a table's own order means nothing."""
    return [table[key] for key in sorted(table, key=lambda key: (len(key), key))]
