"""Calling for checks and encounters, and changing the card."""

from typing import TYPE_CHECKING

from crawl_tui.engine.core.play import Order
from crawl_tui.engine.encounters import cards, checks
from crawl_tui.engine.state import Encounter
from crawl_tui.ui.dialogs import fight, move
from crawl_tui.ui.dialogs.fields import Choice, Text
from crawl_tui.ui.dialogs.form import Prompt, whole_number
from crawl_tui.ui.dialogs.menu import Menu, Option, asking, doing, opening

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


def menu(table: "Table") -> Menu:
    if table.scene.fight:
        return fight.menu(table)
    if card := table.state.group.encounter:
        # On a small screen the menu covers the card.
        text = "" if table.scene.solo else cards.summary(table.moment.content, card)
        return Menu(table, "Encounter", _card_options(table, card), text)
    options = [
        doing(table, "c", "Roll a check now", checks.Check(), "check"),
        doing(table, "e", "Roll an encounter now", cards.Meet(), "encounter"),
        asking(table, "t", "Type in an encounter", "encounter", "2d4 goblins"),
        asking(table, "f", "Go straight to a fight", "fight", "6 beastmen, hp 1d8"),
        doing(table, "o", "Give an omen", cards.Omen(), "omen"),
        asking(table, "d", "Set the dice of a check", "checks dice", "how many, or auto"),
    ]
    return Menu(table, "Encounter", options)


def _card_options(table: "Table", card: Encounter) -> list[Option]:
    parts: dict[str, cards.CardPart] = {
        "n": "number",
        "s": "surprise",
        "d": "distance",
        "a": "reaction",
    }
    return [
        *[doing(table, "y", "Accept it", cards.Accept(), "accept")] * (not card.accepted),
        doing(
            table,
            "w",
            "Put it away" if card.accepted else "Wave it off",
            cards.WaveOff(),
            "wave",
        ),
        Option("f", "Fight", lambda: table.type("fight")),
        opening(table, "x", "The party flees…", lambda: move.flee(table)),
        doing(table, "r", "Reroll it all", cards.Reroll(), "reroll"),
        *(
            doing(table, key, f"Reroll the {part}", cards.Reroll(part), f"reroll {part}")
            for key, part in parts.items()
        ),
        opening(table, "c", "Change the card…", lambda: _edit(table, card)),
    ]


def _edit(table: "Table", card: Encounter) -> Prompt:
    number, distance = (
        Text("Number", str(card.bands[0].number or 1)),
        Text("Feet", str(card.distance or 0)),
    )
    reaction = Text("Reaction", card.reaction)
    sides: list[cards.Surprised] = ["neither", "party", "foes", "both"]
    now = sides[card.party_surprised + 2 * card.foes_surprised]
    surprised: Choice[cards.Surprised] = Choice("Surprised", {s: s for s in sides}, now)

    def order() -> Order:
        values = whole_number(number), whole_number(distance, least=0)
        return Order(cards.EditCard(*values, reaction.value, surprised.value), "card")

    return Prompt(table, "Change the card", [number, distance, reaction, surprised], order)
