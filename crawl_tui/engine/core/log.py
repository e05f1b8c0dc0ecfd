"""What a step tells: its lines and its rolls. Views go by kinds and facts, never by the words."""

from enum import StrEnum, auto

from crawl_tui.engine.state import FrozenRecord, Record, Thing
from crawl_tui.notation.money import NO_MONEY, Money

PARTY = "The party"


class Kind(StrEnum):
    ACT = auto()
    AIR_OUT = auto()
    ANYWAY = auto()
    AWARD = auto()
    BLOW = auto()
    CARD = auto()
    CAST = auto()
    CHECK = auto()
    CONDITION = auto()
    CORRECTION = auto()
    DARK = auto()
    DAYS = auto()
    DEATH = auto()
    DOOR = auto()
    DOWN = auto()
    ENCOUNTER = auto()
    ENTER = auto()
    ESCAPE = auto()
    EVENT = auto()
    EXPEDITION = auto()
    FALL = auto()
    FIGHT = auto()
    FIGHT_END = auto()
    FIGURES = auto()
    FLEE = auto()
    FORETOLD = auto()
    FOUND = auto()
    GEAR = auto()
    GOAL = auto()
    GROUP = auto()
    HEAL = auto()
    HEARD = auto()
    HINT = auto()
    HURT = auto()
    JOB = auto()
    JOURNAL = auto()
    LEAVE = auto()
    LEVEL = auto()
    LIGHT = auto()
    LIGHT_LOW = auto()
    LIGHT_OUT = auto()
    LISTEN = auto()
    LOOT = auto()
    LOYALTY = auto()
    MEETING = auto()
    MISSED = auto()
    MORALE = auto()
    MORE_FOES = auto()
    MOVE = auto()
    NOTE = auto()
    NOTHING = auto()
    OMEN = auto()
    ORACLE = auto()
    PACE = auto()
    PARTY = auto()
    PINNED = auto()
    PROMISE = auto()
    PROPOSAL = auto()
    READING = auto()
    REDO = auto()
    REROLL = auto()
    RESCUE = auto()
    REST = auto()
    REST_BEGUN = auto()
    REST_BROKEN = auto()
    REST_RESULT = auto()
    RESTOCK = auto()
    REVEALED = auto()
    REVISION = auto()
    REWIND = auto()
    ROLL = auto()
    ROOM = auto()
    ROUND = auto()
    RULING = auto()
    RUMOUR = auto()
    SEARCH = auto()
    SEARCH_ROLL = auto()
    SECRET = auto()
    SETTING = auto()
    SHARE = auto()
    SHEET = auto()
    SLAIN = auto()
    SPOILS = auto()
    START = auto()
    STOCK = auto()
    TABLE = auto()
    TALK = auto()
    TIME = auto()
    TIMER = auto()
    TIMER_END = auto()
    TOWN = auto()
    TRADE = auto()
    TRAP = auto()
    TRAPPED = auto()
    TRIAL = auto()
    TURN = auto()
    UNDO = auto()
    USE = auto()
    WARNING = auto()
    WAVED = auto()
    WEARY = auto()
    WOUND = auto()


class Facts(FrozenRecord, frozen=True):
    """What a recap or an export needs of a line."""

    # Those whose deed it is. The text begins with their names.
    actors: list[str] = []
    # Whom it befell, or who was met.
    who: str = ""
    what: str = ""
    result: str = ""
    # The part of the text, in brackets, that only shows a roll's arithmetic.
    working: str = ""
    to: str = ""
    coin: Money = NO_MONEY
    xp: int = 0
    number: int = 0
    slain: int = 0
    fled: int = 0
    thing: Thing | None = None


NO_FACTS = Facts()


class Line(Record):
    turn: int
    kind: Kind
    text: str
    players: bool = False
    group: str = ""
    place: str = ""
    facts: Facts = NO_FACTS


class Roll(Record):
    why: str
    dice: str
    faces: list[int]
    players: bool = False
