"""Reading a room, and the referee's hand in the site and the rules."""

from typing import TYPE_CHECKING, get_args

from crawl_tui.content.site import Door
from crawl_tui.engine.core import history
from crawl_tui.engine.core.dice_source import DiceSource
from crawl_tui.engine.core.hidden import hidden_here
from crawl_tui.engine.core.play import Order, Play
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.explore import digging, discovery, traps
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Choice, Text, switch
from crawl_tui.ui.dialogs.form import Prompt
from crawl_tui.ui.dialogs.help import Page
from crawl_tui.ui.dialogs.menu import Menu, asking, doing, opening
from crawl_tui.ui.ink import Row
from crawl_tui.ui.panes import place
from crawl_tui.ui.screens.board import Board

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


def look(board: Board) -> Page:
    spot, goal = board.scene.place, board.scene.goal
    if not spot or not spot.keyed:
        raise Refusal("There is no keyed room here to read.")

    def rows(width: int) -> list[Row]:
        aim = ink.paragraph(f"Goal: {goal}" if goal else "", width, "faint")
        return [*place.reading(spot, width), [], *place.exits(spot, width), *[[]] * bool(aim), *aim]

    return Page(board, spot.name, rows)


def menu(table: "Table") -> Menu:
    options = []
    if not table.state.solo:
        play = Play(table.state, table.game.now.content, DiceSource(0))
        for n, thing in enumerate(hidden_here(play.state, play.content), 1):
            key = str(n) if n < 10 else ""
            options.append(
                doing(
                    table, key, f"They find {thing.name}", discovery.Reveal(thing.thing), "reveal"
                )
            )
        for trap in list(traps.traps_here(play).values())[:1]:
            options.append(doing(table, "t", f"Spring the {trap.name}", traps.Spring(), "spring"))
    options += [
        opening(table, "a", "Add a room beside this one…", lambda: _dig(table)),
        asking(table, "e", "Add an exit to a room", "link", "12 way=north door=stuck"),
        asking(table, "h", "Change a rule in this game", "rule", "checks.every=3"),
        doing(table, "r", "Reload the edited campaign and rules", history.Reload(), "reload"),
    ]
    return Menu(table, "Behind the screen", options)


def _dig(table: "Table") -> Prompt:
    name, text = Text("Name"), Text("Text", ghost="what they see")
    ways = ("north", "east", "south", "west", "up", "down")
    taken = {one.way for one in table.scene.place.exits} if table.scene.place else set()
    way = Choice("Way", {way: way for way in ways}, next((w for w in ways if w not in taken), None))
    door: Choice[Door] = Choice("Door", {door: door for door in get_args(Door)})
    secret = switch("It is", "plain to see", "secret")

    def order() -> Order:
        dig = digging.Dig(
            name.value.strip()[:200], "", way.value, door.value, secret.value, text.value
        )
        return Order(dig, "room")

    return Prompt(table, "Add a room", [name, way, door, secret, text], order)
