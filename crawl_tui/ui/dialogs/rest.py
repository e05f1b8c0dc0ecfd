"""The rest dialog."""

from collections import Counter
from typing import TYPE_CHECKING

from crawl_tui.content.rules import Rest
from crawl_tui.engine.core.play import Order
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.explore.resting import TakeRest, shelters, too_soon
from crawl_tui.engine.party.conditions import DEPRIVED, has
from crawl_tui.engine.rest import recovery
from crawl_tui.engine.state import Ration
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Choice, Field, Text, Ticks, switch
from crawl_tui.ui.dialogs.form import CommandForm
from crawl_tui.ui.ink import Row
from crawl_tui.words import capital, listed

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


class RestForm(CommandForm):
    priced = True
    verb = "rest"

    def __init__(self, table: "Table") -> None:
        self.state, self.rules = table.state, table.game.now.content.rules
        self.present = self.state.present(self.state.group)
        rests = self.rules.rests
        self.kind = Choice("Rest", {rest.name: kind for kind, rest in rests.items()})
        self.who = Ticks("Who", {one.name: one.id for one in self.present})
        places = {"in the open": "", "secure camp": "secure", "settlement": "settlement"}
        self.where = Choice("Where", places)
        # Alone in a keyed room, the room says how safe it is.
        told = table.scene.solo and table.scene.place and table.scene.place.keyed
        self.where.shown = lambda: self.rest.checks != "usual" and not told
        conditions = {n.replace("bedding", "no bedding"): n for n in self.rules.resting.conditions}
        self.adverse = Ticks("Adverse", conditions)
        self.other = Text("Other", ghost="more adverse conditions, with commas between")
        self.adverse.shown = lambda: self.rest.adverse and conditions
        self.other.shown = lambda: self.rest.adverse
        self.meditate = switch("By", "sleep", "meditation")
        self.meditate.shown = lambda: self.rest.meditation
        rations: dict[str, Ration | None] = {
            "the larger stock": None,
            "food": "food",
            "water": "water",
        }
        self.ration = Choice("Ration", rations)
        self.ration.shown = lambda: self.rest.rations == "either"
        self.mend = switch("Heal", "HP first", "a wound first")
        self.mend.shown = lambda: self.rest.heal_all and any(one.wounds for one in self.present)
        self.douse = switch("Lights", "leave them burning", "douse them")
        self.douse.shown = lambda: any(x.lit and x.turns_left for x in table.scene.lights)
        fields: list[Field] = [
            self.kind,
            self.douse,
            self.who,
            self.where,
            self.adverse,
            self.other,
        ]
        super().__init__(table, "Rest", [*fields, self.meditate, self.ration, self.mend])
        self.changed(self.kind)

    @property
    def rest(self) -> Rest:
        return self.rules.rests[self.kind.value]

    def changed(self, field: Field) -> None:
        if field is not self.kind:
            return
        if shelters(self.state, self.table.moment.content, self.rest):
            self.where.choose(1)
        ready = [
            o for o in self.present if not too_soon(self.state, self.rules, o, self.kind.value)
        ]
        if self.rest.rations == "either":
            # A ration would be wasted on someone with nothing to gain.
            ready = [o for o in ready if o.hp != o.max_hp or o.fatigue or has(o, DEPRIVED)] or ready
        self.who.ticked = {one.id for one in ready or self.present}

    def order(self) -> Order:
        if self.present and not self.who.value:
            raise Refusal("Tick someone to rest.")
        where = self.where.value if self.where.shown() else ""
        others = [name.strip() for name in self.other.value.split(",") if name.strip()]
        command = TakeRest(
            self.kind.value,
            self.who.value,
            conditions=self.adverse.value + others if self.rest.adverse else [],
            secure=where == "secure",
            settlement=where == "settlement",
            meditate=self.meditate.value and self.rest.meditation,
            ration=self.ration.value if self.ration.shown() else None,
            mend=self.mend.value,
            douse=self.douse.value,
        )
        return Order(command, f"rest {self.kind.value}")

    def below(self, width: int) -> list[Row]:
        rows = super().below(width)
        if not self.who.value and self.present:
            return rows
        command = self.order().command
        assert isinstance(command, TakeRest)
        return rows + ink.paragraph(self._terms(command), width)

    def _terms(self, command: TakeRest) -> str:
        rest, rules = self.rest, self.rules
        job = command.job(self.state, self.table.game.now.content)
        meals = recovery.meals(self.state, rules, job, rest)
        heals = rest.heal + (f" + {rest.heal_ability.upper()}" if rest.heal_ability else "")
        times = rest.settlement_healing if job.settlement else 1
        gains = [f"heals {heals}" + (f", times {times}" if times > 1 else "")] * bool(rest.heal)
        if rest.heal_all:
            gains.append("heals all HP or one wound")
        if rest.fatigue:
            gains.append(f"sheds {rest.fatigue} Fatigue")
        if rest.spell_slots:
            gains.append("restores spell slots")
        parts = [f"{capital(listed(gains) or 'heals nothing')} ({rest.rule})."]
        used = Counter(ration for meal in meals.values() for ration, _ in meal.takes)
        if used and rest.rations != "at-hand":
            parts.append(f"Uses {listed(f'{n} {ration}' for ration, n in sorted(used.items()))}.")
        names = {who: self.state.party[who].name for who in meals}
        if hungry := [
            f"{names[w]} has no {listed(m.lacks, 'or')}" for w, m in meals.items() if m.lacks
        ]:
            parts.append(f"{listed(hungry)}.")
        worst = {recovery.adversity(rules, job, rest, meal) for meal in meals.values()} - {0}
        if targets := [str(recovery.target(rules, n)) for n in sorted(worst)]:
            check = f"{rules.resting.ability.upper()} check against {listed(targets, 'or')}"
            parts.append(f"Needs a {check} ({rules.resting.rule}).")
        return " ".join(parts)
