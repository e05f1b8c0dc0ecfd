"""The panes of a game at one moment, laid out for the terminal's size."""

from crawl_tui.games.save import Save
from crawl_tui.games.states import Moment
from crawl_tui.ui import ink
from crawl_tui.ui.ink import Frame, Row
from crawl_tui.ui.panes import card, clock, fight, lights, party, place
from crawl_tui.ui.panes.log import LogPane
from crawl_tui.ui.stage import Host, Stage
from crawl_tui.views.audience import Audience, see


class Board(Stage):
    picked = ""
    # The width from which the map has a pane.
    map_from = 110

    def __init__(self, host: Host, save: Save, to: Audience) -> None:
        super().__init__(host)
        self.save = save
        self.to = to
        self.log = LogPane()
        self.look_at(save.now)

    def look_at(self, moment: Moment) -> None:
        self.moment = moment
        self.scene = see(self.save.name, moment, self.to)
        self.cold = self.scene.light == "darkness"

    def key_for(self, action: str) -> str:
        """Only the table has actions."""
        return ""

    def keys_for(self, **labels: str) -> list[Row]:
        keys = ((self.key_for(action), label) for action, label in labels.items())
        return [ink.hint(key, label) for key, label in keys if key]

    def head(self, width: int, height: int) -> list[Row]:
        return clock.rows(self.scene, width)

    def rows(self, width: int, height: int) -> list[Row]:
        head = self.head(width, height)
        return [*head, *self.panes(width, height - len(head))][:height]

    def panes(self, width: int, height: int) -> list[Row]:
        scene = self.scene
        left = width * 9 // 16
        wanted = max(len(scene.party), lights.height(scene), 3) + 2
        top = min(wanted, max(3, height * 4 // 7))
        members = party.frame(scene, self.picked, left - 2, top - 2)
        flames = lights.frame(scene, width - left - 2, top - 2, self.key_for("replace"))
        upper = ink.beside(ink.framed(members, left, top), ink.framed(flames, width - left, top))
        return upper + self._lower(left, width - left, height - top)

    def _lower(self, left: int, right: int, height: int) -> list[Row]:
        side = self._side(right, height)
        main = self._main(left if side else left + right, height, left + right >= self.map_from)
        return ink.beside(main, side) if side else main

    def _main(self, width: int, height: int, mapped: bool) -> list[Row]:
        """The log, and the map over it, beside it or in its place, as there is room."""
        if not mapped:
            return self._log(width, height)
        if height >= 18:
            drawn = self._map(width, height * 3 // 5)
            return drawn + self._log(width, height - len(drawn))
        if width >= 60 and (drawn := self._map(width // 2, height)):
            return ink.beside(self._log(width - width // 2, height), drawn)
        return self._map(width, height) or self._log(width, height)

    def _side(self, width: int, height: int) -> list[Row]:
        """There only while something needs it. A tall one has both a card and the room."""
        spot = self.scene.place if self.scene.place and self.scene.place.keyed else None
        tall = height // 2 if spot and height >= 18 else height
        urgent = self._urgent(width - 2, tall - 2)
        rows = ink.framed(urgent, width, tall) if urgent else []
        if spot and (left := height - len(rows)):
            keys = {action: self.key_for(action) for action in ("take", "look")}
            rows += ink.framed(place.frame(spot, keys, width - 2, left - 2), width, left)
        return rows

    def _log(self, width: int, height: int) -> list[Row]:
        log = self.log.frame(self.save, self.moment.cursor.head, self.to, width - 2, height - 2)
        return ink.framed(log, width, height)

    def _map(self, width: int, height: int) -> list[Row]:
        if not self.moment.state.rooms:
            return []
        from crawl_tui.ui.panes.map import frame

        drawn = frame(self.moment, self.to, width - 2, height - 2)
        return ink.framed(drawn, width, height) if drawn else []

    def _urgent(self, width: int, height: int) -> Frame | None:
        scene = self.scene
        if melee := scene.fight:
            keys = self.keys_for(hit="hit", fight="more", wave="end")
            if scene.solo:
                keys = self.keys_for(turn="fight", move="flee", fight="more")
                if dying := scene.bleeding():
                    keys = self.keys_for(accept=f"bind {dying.name}") + keys
            elif not any(foe.standing for foe in melee.foes):
                keys = self.keys_for(turn="end the fight")
            elif melee.morale_due:
                keys = self.keys_for(accept="roll it") + keys
            return fight.frame(melee, keys, width, height)
        if met := scene.encounter:
            keys = self.keys_for(accept="accept", fight="fight", reroll="reroll", wave="wave off")
            if scene.solo:
                keys = self.keys_for(accept="talk") * (not met.talked)
                keys += self.keys_for(fight="fight", move="flee" if met.hostile else "move on")
            elif met.accepted:
                keys = self.keys_for(fight="fight", wave="put away")
            return card.frame(met, keys, width, height)
        return None
