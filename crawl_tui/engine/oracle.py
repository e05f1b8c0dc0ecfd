"""The yes-or-no oracle, the journal, and characters rolled up on the spot."""

from crawl_tui.content.campaign import Sheet
from crawl_tui.engine import party, tables
from crawl_tui.engine.character import bonus
from crawl_tui.engine.play import Command, Play, Refusal
from crawl_tui.words import article, fold, sentence


class Consult(Command):
    """d100 at or under the odds is yes. A d6 adds "but" on 1 and "and" on 6; doubles twist."""

    question: str
    odds: str

    def run(self, play: Play) -> None:
        rules = play.rules.solo
        face = play.roll("oracle", "the oracle", "d100", "open")
        shade = play.roll("oracle", "the oracle's shade", "d6", "open")
        answer = "Yes" if face <= rules.odds[self.odds] else "No"
        answer += {1: ", but…", 6: ", and…"}.get(shade, ".")
        if face % 11 == 0 and rules.twists:
            answer += f" A twist: {sentence(tables.draw(play, rules.twists, 'oracle', 'open'))}"
        question = self.question.strip().rstrip("?") or "Is it so"
        text = f"{question}? ({self.odds}, {face}) {answer}"
        play.tell("oracle", text, question=f"{question}?", answer=answer)


class Journal(Command):
    text: str

    def run(self, play: Play) -> None:
        if not self.text.strip():
            raise Refusal("A journal entry needs some words.")
        play.tell("journal", self.text.strip())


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
