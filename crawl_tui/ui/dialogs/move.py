"""Moving on: by an exit, to a known room, or with no map to wherever the referee says."""

from functools import partial
from typing import TYPE_CHECKING

from crawl_tui.content.atlas import site_id
from crawl_tui.engine.core import places
from crawl_tui.engine.core.play import Order
from crawl_tui.engine.explore.movement import Move, SetPace
from crawl_tui.engine.party import pace
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs import escape
from crawl_tui.ui.dialogs.fields import Choice, Text
from crawl_tui.ui.dialogs.form import CommandForm, price_rows, quote, whole_number
from crawl_tui.ui.dialogs.menu import Menu, Option
from crawl_tui.ui.ink import Row
from crawl_tui.ui.panes.place import exit_row
from crawl_tui.ui.stage import Dialog
from crawl_tui.views.scene import Doorway

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


def open_for(table: "Table", fleeing: bool = False) -> Dialog:
    """Alone, to move away from something hostile is to flee from it."""
    scene, card = table.scene, table.state.group.encounter
    if scene.outside:
        return escape.open_for(table)
    threat = card and card.hostile and not card.foes_surprised
    fleeing |= bool(scene.solo and (scene.fight or threat))
    return (Exits if scene.place and scene.place.keyed else MoveForm)(table, fleeing)


def flee(table: "Table") -> Dialog:
    return open_for(table, fleeing=True)


def _paces(table: "Table") -> Choice[str]:
    rules = table.game.now.content.rules
    return Choice("Pace", {name: name for name in rules.movement.paces}, table.scene.pace)


def _pace_terms(table: "Table", name: str, width: int) -> list[Row]:
    state, rules = table.state, table.game.now.content.rules
    moving = rules.movement.paces[name]
    terms = [pace.in_words(rules, pace.allowance(state, rules, state.group, moving))]
    if moving.surprise:
        terms.append(f"+{moving.surprise} to be surprised")
    if moving.always_surprised:
        terms.append("always surprised")
    if not moving.can_surprise:
        terms.append("can't surprise")
    if not moving.maps:
        terms.append("no mapping")
    return ink.paragraph(f"{', '.join(terms)} ({moving.rule}). {moving.reminder}", width, "faint")


class MoveForm(CommandForm):
    priced = True
    verb = "go"

    def __init__(self, table: "Table", fleeing: bool) -> None:
        self.fleeing = fleeing
        self.to = Text("To", ghost="a room's name or number, if you like")
        self.feet = Text("Feet", ghost="one turn's worth")
        self.feet.shown = lambda: table.game.now.content.rules.movement.method == "distance"
        self.pace = _paces(table)
        self.pace.shown = lambda: not fleeing
        super().__init__(table, "Flee" if fleeing else "Move", [self.to, self.pace, self.feet])

    def hints(self) -> list[tuple[str, str]]:
        return [
            *super().hints(),
            *[("ctrl+o", "only set the pace")] * (self.pace.value != self.table.scene.pace),
        ]

    def press(self, key: str) -> None:
        if key == "ctrl+o":
            self.table.run(SetPace(self.pace.value), f"pace {self.pace.value}", self)
        elif key in ("left", "right") and self.focus is self.to and not self.to.value:
            self.pace.press(key)
        else:
            super().press(key)

    def order(self) -> Order:
        feet = whole_number(self.feet, most=100_000_000) if self.feet.value else None
        name, moving = self.to.value.strip()[:200], "" if self.fleeing else self.pace.value
        verb = "flee" if self.fleeing else "move"
        return Order(
            Move(name=name, feet=feet, pace=moving, fleeing=self.fleeing), f"{verb} {name}".strip()
        )

    def below(self, width: int) -> list[Row]:
        return super().below(width) + (
            [] if self.fleeing else _pace_terms(self.table, self.pace.value, width)
        )


class Routes(Menu):
    """A list of moves, with the pace on the arrow keys and the price of the picked one."""

    def __init__(self, table: "Table", title: str, fleeing: bool, search: bool) -> None:
        super().__init__(table, title, [], search=search)
        self.table = table
        self.fleeing = fleeing
        self.pace = _paces(table)
        self.moves: dict[Option, Move] = {}

    def offer(self, key: str, label: str, move: Move, detail: str = "") -> None:
        self.options.append(option := Option(key, label, partial(self.go, move), detail))
        self.moves[option] = move

    def paced(self, move: Move) -> Move:
        return Move(
            move.exit, move.room, pace="" if self.fleeing else self.pace.value, fleeing=self.fleeing
        )

    def go(self, move: Move) -> None:
        self.table.run(self.paced(move), "flee" if self.fleeing else "move")

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "go"), *[("←→", "pace")] * (not self.fleeing)]

    def press(self, key: str) -> None:
        if key in ("left", "right", "←→"):
            self.pace.press("left" if key == "left" else "right")
        else:
            super().press(key)

    def below(self, width: int) -> list[Row]:
        options = self.matching()
        move = self.moves.get(options[self.at]) if options else None
        rows = price_rows(quote(self.table, self.paced(move)), width) if move else []
        rows += [[]] * (2 - len(rows))
        if self.fleeing:
            return [[], *rows]
        paces = [[span._replace(key="←→") for span in row] for row in self.pace.rows(width, False)]
        return [[], *paces, *_pace_terms(self.table, self.pace.value, width), *rows]


class Exits(Routes):
    def __init__(self, table: "Table", fleeing: bool) -> None:
        super().__init__(table, "Flee" if fleeing else "Move", fleeing, search=False)
        assert table.scene.place
        self.exits = table.scene.place.exits
        margin = max((len(one.way) for one in self.exits), default=0)
        for one in self.exits:
            label = "".join(span.text for span in exit_row(one, margin)[1:])
            self.offer(one.id, label, Move(exit=one.key))
        self.options.append(Option("/", "Travel to a known room…", partial(travel, table, fleeing)))
        ways = places.exits(table.state, table.game.now.content, table.state.group, False).values()
        back = [n for n, way in enumerate(ways) if way.to == table.state.group.came_from]
        onward = [n for n, one in enumerate(self.exits) if one.new and not one.unfound]
        self.at = next(iter(back if fleeing else onward), 0)

    def _barred(self, one: Doorway) -> bool:
        if one.door in ("open", "closed") or one.unfound or self.fleeing:
            return False
        return isinstance(quote(self.table, self.paced(Move(exit=one.key))), Exception)

    def hints(self) -> list[tuple[str, str]]:
        go, *others = super().hints()
        barred = self.at < len(self.exits) and self._barred(self.exits[self.at])
        return [("enter", "work on the door") if barred else go, *others]

    def go(self, move: Move) -> None:
        """A door that won't open brings up what can be done about it."""
        one = next(one for one in self.exits if one.key == move.exit)
        if self._barred(one):
            from crawl_tui.ui.dialogs.jobs import at_door

            self.table.open(at_door(self.table, one))
        else:
            super().go(move)


def travel(table: "Table", fleeing: bool = False, to: str = "") -> None:
    state, atlas = table.state, table.game.now.content.atlas
    menu = Routes(table, "Flee to" if fleeing else "Travel to", fleeing, search=True)
    site = site_id(state.group.place)
    for place in atlas.rooms:
        known = state.has_visited(place) and place.startswith(f"{site}/")
        if (place == to if to else known) and place != state.group.place:
            unexplored = any(
                places.is_known(state, w) and w.to in atlas.rooms and not state.has_visited(w.to)
                for w in atlas.ways(place)
            )
            detail = (
                "the way out"
                if place == atlas.entrance(site)
                else ("an exit not taken" if unexplored else "")
            )
            menu.offer("", atlas.title(place), Move(room=place), detail)
    if to:
        menu.search = None
    table.open(menu)
