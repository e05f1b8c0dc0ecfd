"""A kind of creature: its stat block, and what is said of it."""

from crawl_tui.notation.fields import Notation
from crawl_tui.notation.stat_block import StatBlock


class Creature(StatBlock):
    plural: str = ""
    number: Notation = "1"
    talks: bool = False
    undead: bool = False
    text: str = ""
    omen: str = ""
