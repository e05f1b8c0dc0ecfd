"""Starting a fight, and what can be done in one."""

from crawl_tui.engine.combat import attacks, fights
from crawl_tui.engine.core.play import Order
from crawl_tui.engine.effects import foes
from crawl_tui.engine.party import health
from crawl_tui.ui.dialogs import move
from crawl_tui.ui.dialogs.dialog import Answer
from crawl_tui.ui.dialogs.fields import Choice, TextField, switch
from crawl_tui.ui.dialogs.form import Prompt, line_prompt
from crawl_tui.ui.dialogs.hazards import EDGES
from crawl_tui.ui.dialogs.menu import Menu, asking, doing, opening
from crawl_tui.ui.situation import Situation
from crawl_tui.words import capital

EXAMPLE = "6 beastmen, hp 1d8, ac 13, damage 1d6, morale 7"


def open_for(now: Situation) -> Answer:
    """A card starts its fight at once."""
    if now.scene.fight:
        return menu(now)
    if not now.scene.encounter and not now.state.room(now.state.group.place).at_peace:
        return line_prompt(now, "A fight with", "fight", EXAMPLE)
    return Order(fights.StartFight(), "fight")


def menu(now: Situation) -> Menu:
    dying = now.scene.bleeding()
    ending = [doing("b", f"Bind {dying.name}", health.Bind(dying.id), "bind")] if dying else []
    ending.append(opening("x", "The party flees", move.flee))
    if now.scene.solo:
        target = asking("t", "Choose whom to go for", "target", "a foe's number")
        return Menu(
            now, "Fight", [doing("f", "Fight a round", fights.Round(), "round"), target, *ending]
        )
    name = now.character().name if now.picked else "a character"
    entries = [
        opening("h", "Tally damage to a foe", hit),
        opening("a", f"Roll {name}'s attack", _attack),
        opening("f", f"Roll a foe's attack on {name}", _foe_attack),
        doing("v", "Roll every foe's attack, on random targets", fights.FoeAttack(), "foe"),
        doing("m", "Roll their morale", fights.Morale(), "morale"),
        doing("r", "They run", fights.Rout(), "rout"),
        asking("+", "More foes arrive", "fight", EXAMPLE),
        *ending,
        doing("e", "End the fight, which costs a turn", fights.EndFight(), "end"),
    ]
    return Menu(now, "Fight", entries)


def foe_menu(now: Situation, number: int) -> Menu:
    fight = fights.current(now.state.group)
    name = capital(foes.called(fight, attacks.foe_numbered(fight, number)))
    if now.scene.solo:
        return Menu(
            now, name, [doing("t", "Go for this one", fights.Target(number), f"target {number}")]
        )
    entries = [asking("h", "Tally damage", f"hit {number}", "a number, or dice")]
    if now.picked:
        who = now.character()
        entries.append(opening("a", f"Roll {who.name}'s attack", lambda now: _attack(now, number)))
        entries.append(
            doing("f", f"Roll its attack on {who.name}", fights.FoeAttack(who.id, number), "foe")
        )
    return Menu(now, name, [*entries, doing("r", "It runs", fights.Rout(number), f"rout {number}")])


def hit(now: Situation) -> Prompt:
    fight = fights.current(now.state.group)
    typed = TextField(
        "", ghost='the foe, then the damage: "2 6"; or damage alone, for the most hurt'
    )

    def order() -> Order:
        first, _, rest = typed.text.partition(" ")
        if first.isdecimal() and rest and rest[0] not in "+-x":
            return now.typed(f"hit {typed.text}")
        return now.typed(f"hit {attacks.foe_numbered(fight, None).number} {typed.text}")

    return Prompt(now, "Damage to a foe", [typed], order)


def _foes(now: Situation, number: int | None = None) -> Choice[int]:
    fight = fights.current(now.state.group)
    standing = {f"{foe.number} ({foe.hp} HP)": foe.number for foe in fight.standing()}
    return Choice("Foe", standing, attacks.foe_numbered(fight, number).number)


def _attack(now: Situation, number: int | None = None) -> Prompt:
    who, foe = now.character(), _foes(now, number)
    ranged = switch("Attack", "melee", "ranged", attacks.shoots(now.state, now.content, who))
    edge = Choice("With", EDGES)

    def order() -> Order:
        return Order(
            fights.Attack(who.id, foe.chosen, ranged.chosen, edge.chosen), f"attack {who.name}"
        )

    return Prompt(now, f"{who.name} attacks", [foe, ranged, edge], order)


def _foe_attack(now: Situation) -> Prompt:
    who, foe = now.character(), _foes(now)
    return Prompt(
        now,
        f"{who.name} is attacked",
        [foe],
        lambda: Order(fights.FoeAttack(who.id, foe.chosen), "foe"),
    )
