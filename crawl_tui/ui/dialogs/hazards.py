"""Checks, saves and hazards."""

import re
from typing import TYPE_CHECKING, get_args

from crawl_tui.content.parts import Level, Obscured
from crawl_tui.engine.combat import fights
from crawl_tui.engine.core import places
from crawl_tui.engine.core.play import Order
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.effects import hazards
from crawl_tui.engine.party import saves
from crawl_tui.ui.dialogs.fields import Choice, Text, Ticks, switch
from crawl_tui.ui.dialogs.form import Prompt, typed, whole_number
from crawl_tui.ui.dialogs.menu import Menu, doing, opening

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table

EDGES: dict[str, saves.Edge] = {"plain": "", "ADV": "adv", "DIS": "dis"}


def menu(table: "Table") -> Menu:
    options = [
        opening(table, "f", "A fall…", lambda: _fall(table)),
        opening(table, "a", "Air in a sealed space…", lambda: _air(table)),
        opening(table, "h", "Hold breath…", lambda: _breath(table)),
        doing(table, "r", "A round passes", fights.Round(), "round"),
        doing(table, "b", "Everyone can breathe again", hazards.Breathe(), "breathe"),
        opening(table, "l", "This place's own light, mist or smoke…", lambda: ambience(table)),
    ]
    return Menu(table, "Hazards", options)


def _who(table: "Table") -> Ticks:
    state = table.state
    present = {one.id for one in state.able(state.group)}
    return Ticks("Who", {one.name: one.id for one in table.scene.party}, present)


def trial(table: "Table") -> Prompt:
    rules = table.game.now.content.rules
    kinds = {f"{name.upper()}": name for name in rules.abilities.names}
    plain_save = not rules.save.adds_ability
    what = Choice("Roll", ({"save": "", "save, ranged": "ranged"} if plain_save else {}) | kinds)
    one = table.picked_one()
    who = switch("Who", one.name, "everyone")
    target, edge = Text("Target", ghost="the usual"), Choice("With", EDGES)
    plus = Text("Modifier", ghost="+2 or -1; sight, wounds and load are already counted")

    def order() -> Order:
        ability = what.value if what.value in rules.abilities.names else ""
        save = not (plain_save and ability)
        number = whole_number(target, 0, 1000) if target.value else None
        command = saves.Try([] if who.value else [one.id], ability, save, number, edge.value)
        command.ranged = what.value == "ranged"
        if not re.fullmatch(r"([-+]?[0-9]{1,3})?", plus.value.strip()):
            raise Refusal("A modifier is a number such as +2 or -1.")
        command.modifier = int(plus.value.strip() or 0)
        return Order(command, f"{'save' if save else 'test'} {ability}".strip())

    return Prompt(
        table, "Check or save" if plain_save else "Save", [what, who, edge, target, plus], order
    )


def _fall(table: "Table") -> Prompt:
    one, feet = table.picked_one(), Text("Feet", ghost="how far")
    eased = Ticks("Eased by", {"a wall or slope": "wall", "a soft landing": "soft"})

    def order() -> Order:
        fall = hazards.Fall(
            one.id, whole_number(feet), "wall" in eased.value, "soft" in eased.value
        )
        return Order(fall, f"fall {one.name} {feet.value}")

    return Prompt(table, f"{one.name} falls (A22)", [feet, eased], order)


def _air(table: "Table") -> Prompt:
    sealed = table.state.group.air
    size = Text(
        "Space", ghost="as it is" if sealed else "20x20x10 in feet, or a number of 10 ft cubes"
    )
    calm = switch("They are", "active", "still and calm", bool(sealed and sealed.calm))
    others = Text("Others", ghost="who else breathes it: 2 large")

    def order() -> Order:
        more = f"with {others.value}" if others.value else ""
        return typed(table, f"air {size.value} {'calm' * calm.value} {more}")

    return Prompt(table, "Sealed in (A23)", [size, calm, others], order)


def _breath(table: "Table") -> Prompt:
    who = _who(table)
    how = Ticks("How", {"without warning": "sudden", "keeping still": "still"})

    def order() -> Order:
        if not who.value:
            raise Refusal("Tick someone.")
        return Order(
            hazards.HoldBreath(who.value, "sudden" in how.value, "still" in how.value), "breath"
        )

    return Prompt(table, "Hold breath (A24)", [who, how], order)


def ambience(table: "Table") -> Prompt:
    state, content = table.state, table.game.now.content
    light: Choice[Level] = Choice(
        "Light", {x: x for x in get_args(Level)}, places.own_light(state, content, state.group)
    )
    mist: Choice[Obscured] = Choice(
        "Obscuration",
        {x: x for x in get_args(Obscured)},
        places.obscured(state, content, state.group),
    )
    return Prompt(
        table,
        "This place",
        [light, mist],
        lambda: Order(hazards.SetAmbience(light.value, mist.value), "ambient"),
    )
