"""The map over the whole screen."""

from typing import TYPE_CHECKING

from crawl_tui.engine.state import in_order
from crawl_tui.errors import CrawlError
from crawl_tui.ui import ink
from crawl_tui.ui.ink import Frame, Row, Span
from crawl_tui.ui.panes import map as pane
from crawl_tui.ui.stage import Dialog
from crawl_tui.views.map import levels, marks
from crawl_tui.views.map.geometry import Box, Point, moved
from crawl_tui.views.map.knowledge import Knowledge
from crawl_tui.views.map.sheet import marks_among
from crawl_tui.words import listed

if TYPE_CHECKING:
    from crawl_tui.ui.screens.board import Board

SCROLLS: dict[str, Point] = {
    "left": (-12, 0),
    "right": (12, 0),
    "up": (0, -4),
    "down": (0, 4),
    "wheel_up": (0, -2),
    "wheel_down": (0, 2),
}
# A click on a hint presses the hint's own word.
CLIMBS = {"pageup": -1, "PgUp": -1, "<": -1, "pagedown": 1, "PgDn": 1, ">": 1}


class FullMap(Dialog):
    # Wider than any screen.
    width = 100_000

    def __init__(self, board: "Board") -> None:
        super().__init__(board)
        self.board = board
        if board.moment.state.group.place not in board.moment.content.atlas.rooms:
            raise CrawlError("There is no map: the party is not in a keyed site.")
        self.known = Knowledge(board.moment, board.to)
        if not (level := pane.opening_level(self.known)):
            raise CrawlError("There is no map: the party has mapped nothing of this site.")
        self.level = level
        self.middle = level.middle_of(self.known.last)
        self.picked = ""
        self.size = 76, 19

    @property
    def window(self) -> Box:
        return self.level.window(self.middle, *self.size)

    def _catch_up(self) -> None:
        """In replay and the players' window, the game goes on behind the map."""
        known = Knowledge(self.board.moment, self.board.to)
        if known == self.known:
            return
        old, self.known = self.known, known
        site, number = self.level.site, self.level.number
        stayed = known.atlas is old.atlas and known.last == old.last
        if stayed and number in levels.numbers(known, site):
            self.level = levels.Level(known, site, number)
            self.picked = self.picked if known.shows(self.picked) else ""
        else:
            self._recentre()

    def _recentre(self) -> None:
        known = self.known
        if known.last in known.atlas.rooms and (level := pane.opening_level(known)):
            self.level, self.middle, self.picked = level, level.middle_of(known.last), ""
        else:
            self.close()

    def press(self, key: str) -> None:
        if key in SCROLLS:
            self.middle = moved(self.window.middle, SCROLLS[key])
        elif key in CLIMBS:
            self._change_level(CLIMBS[key])
        elif key in ("tab", "shift+tab"):
            self._step(1 if key == "tab" else -1)
        elif key in ("c", "home", "@"):
            self._recentre()
        elif key in ("M", self.board.key_for("map")):
            self.close()
        elif key == "enter" and self.picked:
            self._choose(self.picked)
        elif key.startswith("room:"):
            self._choose(key.removeprefix("room:"))

    def _choose(self, place: str) -> None:
        """Where there is no travelling, a click just names the room."""
        if self._can_travel(place):
            self.close()
            self.board.press(f"room:{place}")
        elif place in self.level.rooms:
            self.picked = place

    def _can_travel(self, place: str) -> bool:
        known = self.known
        elsewhere = bool(known.here) and place != known.here
        return bool(self.board.key_for("move")) and elsewhere and known.shows(place)

    def _change_level(self, step: int) -> None:
        numbers = levels.numbers(self.known, self.level.site)
        at = numbers.index(self.level.number) + step
        if not 0 <= at < len(numbers):
            raise CrawlError(f"The map has no level {'below' if step > 0 else 'above'} this one.")
        old, self.level = self.level, levels.Level(self.known, self.level.site, numbers[at])
        self.picked, self.middle = "", self.level.middle_of(self._landing(old))

    def _landing(self, old: levels.Level) -> str:
        """The room to look at on a new level: the party's, or where the stairs come out."""
        if self.known.last in self.level.chart.rooms:
            return self.known.last
        stairs = (
            place
            for place in self.level.rooms
            if any(
                one.way.to in old.chart.rooms and self.known.shows(one.way.to)
                for one in self.known.passages(place)
            )
        )
        return next(stairs, "")

    def _step(self, step: int) -> None:
        rooms, start = self.level.rooms, self.picked or self.known.last
        at = rooms.index(start) + step if start in rooms else min(step, 0)
        self.picked = rooms[at % len(rooms)]
        box, window = self.level.chart.box(self.picked), self.window
        if not (window.holds(box[:2]) and window.grown(0, -1).holds(box[2:])):
            self.middle = box.middle

    def hints(self) -> list[tuple[str, str]]:
        hints = [("tab", "rooms"), ("↑↓←→", "pan"), ("c", "centre")]
        numbers = levels.numbers(self.known, self.level.site)
        if numbers[0] < self.level.number:
            hints.append(("PgUp", "up"))
        if numbers[-1] > self.level.number:
            hints.append(("PgDn", "down"))
        return [("enter", "travel")] * self._can_travel(self.picked) + hints

    def box(self, width: int, height: int) -> list[Row]:
        self._catch_up()
        if self not in self.stage.dialogs:
            return []
        inner = max(1, width - 2)
        self.size = inner, max(1, height - (3 if width >= 120 or height < 16 else 4))
        picture = self.level.picture(self.window, self.picked)
        used = marks.legend(marks_among(square for row in picture for square in row))
        entries = [
            [Span(mark.glyph, pane.TONES[mark.meaning]), Span(f" {mark.legend}", "faint")]
            for mark in used
        ]
        below = ink.flowed(entries, inner - 2)[: max(1, height // 6)] or [[]]
        if self.error:
            below = [[Span(self.error, "bad")]]
        rows = [*pane.rows(picture, self.known.here), []]
        rows = rows[: max(0, height - 2 - len(below))] + ink.inset(below)
        hints = [ink.hint(*pair) for pair in [*self.hints(), ("escape", "back")]]
        foot = ink.flowed(hints, inner - 2)[0]
        return ink.framed(Frame(self._title(), rows, self._status(), "accent", foot), width, height)

    def _title(self) -> str:
        site = self.known.atlas.sites[self.level.site]
        name = site.name or self.board.moment.content.campaign.name
        return f"{ink.clipped(name, 28).rstrip()} · level {self.level.number}"

    def _status(self) -> Row:
        """The picked room's name and who is in it, and on which sides there is more to see."""
        place = self.picked or self.known.here
        row: Row = []
        if place in self.level.chart.rooms:
            groups = in_order(self.board.moment.state.groups)
            names = [g.name for g in groups if g.place == place and not g.outside]
            text = self.known.atlas.title(place)
            text += f" ({listed(names)})" if names and len(groups) > 1 else ""
            room = max(8, self.size[0] - len(self._title()) - 12)
            row = [Span(ink.clipped(text, room).rstrip(), "good" if self.picked else "strong")]
        window, extent = self.window, self.level.extent
        beyond = {
            ("◂", "left"): extent.left < window.left,
            ("▴", "up"): extent.top < window.top,
            ("▾", "down"): extent.bottom > window.bottom,
            ("▸", "right"): extent.right > window.right,
        }
        arrows = [Span(glyph, "key", key) for (glyph, key), more in beyond.items() if more]
        return row + [Span(" ")] * bool(row and arrows) + arrows
