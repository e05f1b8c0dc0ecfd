"""The words that sites are made from: one TOML file for each setting, beside this one."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from crawl_tui.content.parts import Level
from crawl_tui.content.site import Door, Trap
from crawl_tui.notation.fields import Part


class Secret(Part):
    """A search of its room gives the `hint`. The `clue` is written or spoken somewhere else."""

    verbs: list[str]
    nouns: list[str]
    hint: str
    clue: str
    opens: str


class Purpose(Part):
    """What a room was for. Its `text` names `spot` and the first of its secret's nouns.

    One of the `details` follows the text, and `hiding` ends a sentence about a thing at the spot.
    """

    name: str
    text: str
    details: list[str]
    spot: str
    hiding: str
    sound: str = ""
    size: Literal["small", "moderate", "large"] = "moderate"
    light: Level | None = None
    secret: Secret | None = None


class Quest(Part):
    """In `title` and `about`, `{name}` stands for one of the setting's names."""

    title: str
    about: str
    goal: str
    item: str
    room: str
    text: str
    prize: str
    sound: str
    ending: str


class Lair(Part):
    """How a creature lives, if the rule set has one of this name. It `likes` certain rooms."""

    trace: str
    sound: str
    likes: list[str]
    greeting: str = ""


class Treasure(Part):
    """`short` is what it is called the second time. With no `item` it is worth coin."""

    name: str
    short: str
    item: str = ""


class Keys(Part):
    """A key and its door share one of the `marks`."""

    marks: list[str]
    makes: list[str]
    key: str
    door: str
    short: str
    in_view: list[str]


class Setting(Part):
    """A level suffers from one of the `blights`. `notes` are the ways a clue is written up.

    `guardians` are those of the `lairs` that may be shut in with the goal. `closets` lie behind
    locked and secret doors, and `plain` describes a room of a map that already has a name.
    """

    names: list[str]
    guardians: list[str]
    stairs: list[str]
    doors: dict[Door, list[str]]
    secret_door: str
    secret_cache: str
    barred: list[str]
    notes: list[str]
    keys: Keys
    blights: dict[str, list[str]]
    treasures: list[Treasure]
    traps: list[Trap]
    lairs: dict[str, Lair]
    quests: list[Quest]
    entrances: list[Purpose]
    closets: list[Purpose]
    plain: list[Purpose]
    rooms: list[Purpose]


@cache
def setting(name: str) -> Setting:
    return msgspec.toml.decode(Path(__file__).with_name(f"{name}.toml").read_bytes(), type=Setting)
