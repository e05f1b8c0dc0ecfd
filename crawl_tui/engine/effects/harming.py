"""The referee's word on damage, healing and wounds."""

from crawl_tui.engine.core.log import Kind
from crawl_tui.engine.core.play import Command, Play
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.effects import applying
from crawl_tui.engine.party import health


def amount(play: Play, why: str, dice: str) -> int:
    if dice.lstrip().startswith(("-", "−")):
        raise Refusal("The amount can't be negative.")
    return max(0, play.roll("harm", why, dice, "open"))


class Hurt(Command):
    who: str
    dice: str

    def run(self, play: Play) -> None:
        character = play.character(self.who)
        if character.health == "dead":
            raise Refusal(f"{character.name} is already dead.")
        applying.hurt(play, character, amount(play, f"damage to {character.name}", self.dice))


class Heal(Command):
    who: str
    dice: str

    def run(self, play: Play) -> None:
        character = play.character(self.who)
        if character.health == "dead":
            play.forbid("C9", f"{character.name} is dead, and the dead stay dead.")
            character.health = "unconscious"
        healed = amount(play, f"healing for {character.name}", self.dice)
        play.tell(Kind.HEAL, f"{character.name} {health.heal(play, character, healed)}.")


class GiveWound(Command):
    """A wound by its number, or a rolled one."""

    who: str
    number: int | None = None

    def run(self, play: Play) -> None:
        if play.rules.harm.method != "wounds":
            raise Refusal("These rules have no wounds table; use hurt, or a condition.")
        character = play.character(self.who)
        applying.wound(play, character, self.number or applying.roll_wound(play, character))
