"""Starting a fight, and what can be done in one."""

from typing import TYPE_CHECKING

from crawl_tui.engine.combat import attacks, fights
from crawl_tui.engine.core.dice_source import DiceSource
from crawl_tui.engine.core.play import Order, Play
from crawl_tui.engine.party import health
from crawl_tui.engine.party.conditions import BOUND, has
from crawl_tui.ui.dialogs.fields import Choice, Text, switch
from crawl_tui.ui.dialogs.form import Prompt, line_prompt, typed
from crawl_tui.ui.dialogs.hazards import EDGES
from crawl_tui.ui.dialogs.menu import Menu, Option, asking, doing, opening
from crawl_tui.ui.dialogs.move import flee
from crawl_tui.ui.stage import Dialog

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table

_EXAMPLE = "6 beastmen, hp 1d8, ac 13, damage 1d6, morale 7"


def open_for(table: "Table") -> Dialog | None:
    """A card starts its fight at once."""
    if table.scene.fight:
        return menu(table)
    if not table.scene.encounter and not table.state.room(table.state.group.place).at_peace:
        return line_prompt(table, "A fight with", "fight", _EXAMPLE)
    table.run(fights.StartFight(), "fight")
    return None


def menu(table: "Table") -> Menu:
    state = table.state
    dying = [o for o in state.present(state.group) if o.health == "dying" and not has(o, BOUND)]
    binding = [
        doing(table, "b", f"Bind {one.name}", health.Bind(one.id), "bind") for one in dying[:1]
    ]
    running = opening(table, "x", "The party flees…", lambda: flee(table))
    if state.solo:
        target = asking(table, "t", "Choose whom to go for", "target", "a foe's number")
        return Menu(
            table,
            "Fight",
            [
                doing(table, "f", "Fight a round", fights.Round(), "round"),
                target,
                *binding,
                running,
            ],
        )
    name = table.picked_one().name if table.picked else "a character"
    options: list[Option] = [
        opening(table, "h", "Tally damage to a foe…", lambda: hit(table)),
        opening(table, "a", f"Roll {name}'s attack…", lambda: _attack(table)),
        opening(table, "f", f"Roll a foe's attack on {name}…", lambda: _foe_attack(table)),
        doing(table, "v", "Roll every foe's attack, on random targets", fights.FoeAttack(), "foe"),
        doing(table, "m", "Roll their morale", fights.Morale(), "morale"),
        doing(table, "r", "They run", fights.Rout(), "rout"),
        asking(table, "+", "More foes arrive", "fight", _EXAMPLE),
        *binding,
        running,
        doing(table, "e", "End the fight, which costs a turn", fights.EndFight(), "end"),
    ]
    return Menu(table, "Fight", options)


def hit(table: "Table") -> Prompt:
    melee = fights.current(table.state.group)
    text = Text("", ghost='the foe, then the damage: "2 6"; or damage alone, for the most hurt')

    def order() -> Order:
        first, _, rest = text.value.strip().partition(" ")
        if first.isdecimal() and rest and rest[0] not in "+-x":
            return typed(table, f"hit {text.value}")
        return typed(table, f"hit {attacks.foe_numbered(melee, None).number} {text.value}")

    return Prompt(table, "Damage to a foe", [text], order)


def _foes(table: "Table") -> Choice[int]:
    melee = fights.current(table.state.group)
    first = attacks.foe_numbered(melee, None).number
    foes = {f"{foe.number} ({foe.hp} HP)": foe.number for foe in melee.standing()}
    return Choice("Foe", foes, first)


def _attack(table: "Table") -> Prompt:
    one, foe = table.picked_one(), _foes(table)
    shoots = attacks.shoots(Play(table.state, table.moment.content, DiceSource(0)), one)
    ranged, edge = switch("Attack", "melee", "ranged", shoots), Choice("With", EDGES)

    def order() -> Order:
        return Order(
            fights.Attack(one.id, foe.value, ranged.value, edge.value), f"attack {one.name}"
        )

    return Prompt(table, f"{one.name} attacks", [foe, ranged, edge], order)


def _foe_attack(table: "Table") -> Prompt:
    one, foe = table.picked_one(), _foes(table)
    return Prompt(
        table,
        f"{one.name} is attacked",
        [foe],
        lambda: Order(fights.FoeAttack(one.id, foe.value), "foe"),
    )
