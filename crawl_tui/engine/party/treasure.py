"""Loot, and sharing it out."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from crawl_tui.content.rules import RuleSet
from crawl_tui.engine.core.log import Facts, Kind
from crawl_tui.engine.core.play import Command, Play
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.state import Character, State, in_order
from crawl_tui.notation.items import Item, counted_name
from crawl_tui.notation.money import NO_MONEY, Money, as_number, shown_money
from crawl_tui.words import listed

LEFT_OVER = "left over"


def shown_loot(rules: RuleSet, item: Item) -> str:
    value = shown_money(item.value, rules.treasure.coin)
    if not item.name:
        return value
    return f"{counted_name(item)} ({value})" if item.value else counted_name(item)


class AddLoot(Command):
    """Plain coin is an item with no name."""

    items: list[Item]

    def run(self, play: Play) -> None:
        if not any(item.name or item.value for item in self.items):
            raise Refusal("Loot needs a value or a name.")
        play.group.loot += map(replace, self.items)
        what = listed(shown_loot(play.rules, item) for item in self.items)
        play.tell(Kind.LOOT, f"Loot: {what}.", Facts(what=what, coin=worth(self.items)))


def worth(items: Iterable[Item]) -> Money:
    return sum((item.value for item in items), NO_MONEY)


def carried(state: State) -> Money:
    """The value of the loot that has not been shared yet."""
    return worth(item for group in state.groups.values() for item in group.loot)


class Award(NamedTuple):
    character: Character
    share: float
    coin: Money
    xp: int


class Division(NamedTuple):
    total: Money
    awards: list[Award]
    remainder: Money


class Share(Command):
    """Share the loot that has a value, or `coin`, which comes out of it as far as it goes."""

    coin: Money | None = None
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
        """Each award rounds down to whole coins (C7), and what is left over stays in the loot."""
        total = carried(state) if self.coin is None else self.coin
        shares = {
            character.id: self.shares.get(character.id, self.usual_share(rules, character))
            for character in state.everyone()
        }
        whole = sum(Fraction(str(share)) for share in shares.values())
        if not whole:
            raise Refusal("Nobody has a share.")
        xp = Fraction(total) * rules.treasure.xp_per_coin + self.xp
        awards = []
        for who, share in shares.items():
            if share:
                part = Fraction(str(share)) / whole
                coin = Money(int(Fraction(total) * part))
                awards.append(Award(state.party[who], share, coin, int(xp * part)))
        return Division(total, awards, total - sum(award.coin for award in awards))

    def run(self, play: Play) -> None:
        total, awards, remainder = self.division(play.state, play.rules)
        if not total and not self.xp:
            raise Refusal("There is no loot to share.")
        coin = play.rules.treasure.coin
        _draw(play.state, total)
        if remainder:
            play.group.loot.append(Item(LEFT_OVER, value=remainder))
        shared = shown_money(total, coin) if total else f"{self.xp:,} XP"
        left = f", with {as_number(remainder):,} left over" if remainder else ""
        facts = Facts(coin=total, xp=sum(award.xp for award in awards))
        play.tell(Kind.SHARE, f"{shared} is shared out{left}.", facts)
        for character, _, gained, xp in awards:
            character.coin, character.xp = character.coin + gained, character.xp + xp
            gains = [shown_money(gained, coin)] if total else []
            if xp or not total:
                gains.append(f"{xp:,} XP")
            play.tell(Kind.AWARD, f"{character.name}: {', '.join(gains)}.")


def _draw(state: State, coin: Money) -> None:
    """Take it out of the loot, oldest first, so that nothing is shared twice."""
    for group in in_order(state.groups):
        kept = []
        for item in group.loot:
            taken = min(coin, item.value)
            coin, item.value = coin - taken, item.value - taken
            if item.value or not taken:
                kept.append(item)
        group.loot = kept
