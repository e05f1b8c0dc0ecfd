"""What can be shown of a game at one moment. `audience.see` fills it in."""

from typing import Literal

from msgspec import Struct


class Member(Struct):
    id: str
    name: str
    hp: int | None
    max_hp: int | None
    status: str
    food: int | None
    water: int | None
    fatigue: int
    wounds: list[str]
    conditions: list[str]
    role: str
    hireling: bool
    armour: int | None
    speed: int
    spell_slots: int
    max_spell_slots: int
    slots_used: int
    slots: int | None
    abilities: dict[str, int]
    items: list[str]
    xp: int
    coin: int
    sees: str
    penalties: list[str]


class Flame(Struct):
    """A light. `turns_left` is None with no limit, or where exact times are hidden."""

    id: str
    kind: str
    name: str
    holder: str | None
    lit: bool
    turns_left: int | None
    share: float
    low: bool
    shielded: bool
    lying: Literal["", "here", "elsewhere"]


class Countdown(Struct):
    id: str
    name: str
    owner: str | None
    left: int | None
    share: float
    unit: str


class Coming(Struct):
    turn: int
    kind: str
    text: str


class Card(Struct):
    text: str
    who: str
    distance: int | None
    reaction: str
    party_surprised: bool
    surprise: str
    accepted: bool
    about: str = ""
    stats: str = ""


class Spot(Struct):
    id: str
    name: str


class Scene(Struct):
    title: str
    rules: str
    players: bool
    solo: bool
    entry: int
    turn: int
    day: int
    time: str
    turns_an_hour: int
    pace: str
    outside: bool
    light: str
    reach: tuple[int, int]
    party: list[Member]
    lights: list[Flame]
    timers: list[Countdown]
    stock: dict[str, int]
    coming: list[Coming]
    flags: list[str]
    unfinished: str
    place: Spot | None
    encounter: Card | None
