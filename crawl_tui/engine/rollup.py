"""Characters rolled up on the spot."""

from crawl_tui.content.campaign import Sheet
from crawl_tui.engine import party
from crawl_tui.engine.character import bonus
from crawl_tui.engine.play import Command, Play, Refusal
from crawl_tui.words import article, fold


class RollUp(Command):
    name: str = ""

    def run(self, play: Play) -> None:
        rules, solo = play.rules, play.rules.solo
        if not solo.kits:
            raise Refusal("These rules have no kits to roll a character from; use add.")
        kit = solo.kits[play.pick("rollup", "kit", len(solo.kits))]
        dice = rules.abilities.roll or str(rules.abilities.usual)
        scores = {name: play.roll("rollup", name, dice, "open") for name in rules.abilities.names}
        gear = {key: getattr(kit, key) for key in kit.__struct_fields__ if key != "hp"}
        one = party.enlist(play, Sheet(self.name or _name(play), abilities=scores, **gear))
        hardy = bonus(rules, one, rules.resting.ability or rules.slots.ability)
        one.hp = one.max_hp = max(1, play.roll("rollup", "HP", kit.hp or "1", "open") + hardy)
        shown = ", ".join(f"{name.upper()} {score}" for name, score in scores.items())
        play.tell("party", f"{one.name}, {article(kit.role)}, joins: {one.hp} HP, {shown}.")


def _name(play: Play) -> str:
    taken = {fold(one.name) for one in play.state.party.values()}
    free = [name for name in play.rules.solo.names if fold(name) not in taken]
    return free[play.pick("rollup", "name", len(free))] if free else f"Stranger {play.state.serial}"
