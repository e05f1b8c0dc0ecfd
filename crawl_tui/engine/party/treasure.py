"""Loot, and sharing it out."""

from fractions import Fraction
from typing import NamedTuple

from crawl_tui.content.rules import RuleSet
from crawl_tui.engine.core.play import Command, Play, Refusal
from crawl_tui.engine.state import Character, Loot, State, in_order


class AddLoot(Command):
    coin: int
    name: str = ""

    def run(self, play: Play) -> None:
        if not self.coin and not self.name:
            raise Refusal("Loot needs a value or a name.")
        play.group.loot.append(Loot(self.name, self.coin))
        value = f"{self.coin:,} {play.rules.treasure.coin}"
        what = f"{self.name} ({value})" if self.name and self.coin else self.name or value
        play.tell("loot", f"Loot: {what}.", what=what, coin=self.coin)


def carried(state: State) -> int:
    """The value of the loot that has not been shared yet."""
    return sum(loot.coin for group in state.groups.values() for loot in group.loot)


class Award(NamedTuple):
    one: Character
    share: float
    coin: int
    xp: int


class Division(NamedTuple):
    total: int
    awards: list[Award]
    remainder: int


class Share(Command):
    """Share the loot that has a value, or `coin`, which comes out of it as far as it goes."""

    coin: int | None = None
    xp: int = 0
    shares: dict[str, float] = {}
    dead: bool = False
    trapped: bool = False

    def usual_share(self, rules: RuleSet, character: Character) -> float:
        left_out = (character.health == "dead" and not self.dead) or character.where == "benched"
        if left_out or (character.where == "trapped" and not self.trapped):
            return 0
        if character.share is not None:
            return character.share
        return rules.treasure.hireling_share if character.hireling else 1

    def division(self, state: State, rules: RuleSet) -> Division:
        """Each award rounds down (C7), and what is left over stays in the loot."""
        total = carried(state) if self.coin is None else self.coin
        shares = [
            (character, self.shares.get(character.id, self.usual_share(rules, character)))
            for character in state.everyone()
        ]
        whole = sum(Fraction(str(share)) for _, share in shares)
        if not whole:
            raise Refusal("Nobody has a share.")
        xp = total * rules.treasure.xp_per_coin + self.xp
        parts = [
            (character, share, Fraction(str(share)) / whole) for character, share in shares if share
        ]
        awards = [
            Award(character, share, int(total * part), int(xp * part))
            for character, share, part in parts
        ]
        return Division(total, awards, total - sum(award.coin for award in awards))

    def run(self, play: Play) -> None:
        total, awards, remainder = self.division(play.state, play.rules)
        if not total and not self.xp:
            raise Refusal("There is no loot to share.")
        coin = play.rules.treasure.coin
        _draw(play.state, total)
        if remainder:
            play.group.loot.append(Loot("left over", remainder))
        shared = f"{total:,} {coin}" if total else f"{self.xp:,} XP"
        left = f", with {remainder:,} left over" if remainder else ""
        play.tell("share", f"{shared} is shared out{left}.", coin=total)
        for character, _, gained, xp in awards:
            character.coin, character.xp = character.coin + gained, character.xp + xp
            gains = [f"{gained:,} {coin}"] * bool(total) + [f"{xp:,} XP"] * bool(xp or not total)
            play.tell("award", f"{character.name}: {', '.join(gains)}.")


def _draw(state: State, coin: int) -> None:
    """Take it out of the loot, oldest first, so that nothing is shared twice."""
    for group in in_order(state.groups):
        kept = []
        for loot in group.loot:
            taken = min(coin, loot.coin)
            coin, loot.coin = coin - taken, loot.coin - taken
            if loot.coin or not taken:
                kept.append(loot)
        group.loot = kept
