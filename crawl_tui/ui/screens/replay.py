"""Replay: a saved game under a video player's keys. It only reads."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from crawl_tui.errors import CrawlError
from crawl_tui.games.save import Save
from crawl_tui.games.timeline import Timeline
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.progress import working
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.panes import timeline as strip
from crawl_tui.ui.screens.board import Board
from crawl_tui.ui.stage import Host, Stage
from crawl_tui.views import story
from crawl_tui.views.audience import Audience

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table

# Entries a second.
SPEEDS = (0.5, 1, 2, 4, 8, 16, 64, 256)
_FRAMES = 16
KEYS = {
    "space": "Play or pause",
    "+ -": "Faster, slower",
    "← →": "Back or on by an entry",
    "↑ ↓": "Back or on by a turn",
    "Home End": "The start, the latest",
    "e E": "Next or previous encounter",
    "d D": "Next or previous death",
    "] [": "Next or previous session",
    "g": "Go to a turn or an entry",
    "/": "Search the log",
    "n N": "Next or previous match",
    "PgUp": "Scroll the log",
    "M": "The whole map",
    "v": "Read the whole room",
    "p": "See it as the players do",
    "S": "Recap",
    "X": "Export",
    "b": "Branch into a new game",
    "w": "Rewind the open game to here",
    "q": "Leave the replay",
}


class Replay(Board):
    """`back` is the screen to return to; from a `table`, it is that."""

    def __init__(
        self,
        host: Host,
        save: Save,
        to: Audience,
        back: Stage | None = None,
        table: "Table | None" = None,
    ) -> None:
        super().__init__(host, save, to)
        self.table, self.back = table, table or back
        self.referee = not to.players
        self.timeline = Timeline(save)
        self.speed = SPEEDS.index(2)
        self.playing: object = None
        self.sought = ""
        self.matches: list[int] = []
        self._strip: tuple[object, list[strip.Column]] = None, []
        self.look_at(save.at(save.now.cursor.head if table else 0))

    def begin(self) -> None:
        self.catch_up(lambda: None)

    def end(self) -> None:
        if self.back:
            self.back.end()

    def catch_up(self, then: Callable[[], object]) -> None:
        """The game may be open elsewhere, and have grown."""
        if self.timeline.story and not self.save.refresh():
            then()
        else:
            working(self, "Reading the game", self.timeline.read(), lambda _: then())

    @property
    def place(self) -> int:
        return self.timeline.place_of(self.moment.cursor.head)

    def seek(self, place: int) -> None:
        entries = self.timeline.story
        self.look_at(self.save.at(entries[max(0, min(place, len(entries) - 1))], self.moment))

    def onward(self, step: int) -> range:
        return range(self.place + step, len(self.timeline.story) if step > 0 else -1, step)

    def seek_first(self, places: Iterable[int], what: str, step: int) -> None:
        place = next(iter(places), None)
        if place is None:
            raise CrawlError(f"There is no {'later' if step > 0 else 'earlier'} {what}.")
        self.seek(place)

    def step(self, step: int) -> None:
        """What the players can't see is not a step for them."""
        entries = self.timeline.story
        for place in self.onward(step):
            if not self.to.players or story.lines_of(self.save, entries[place], self.to):
                self.seek(place)
                return
        self.seek(len(entries) * step)

    def step_turn(self, step: int) -> None:
        """To the first entry of the next turn, or of the last."""
        entries, turns, now = self.timeline.story, self.timeline.turns, self.scene.turn
        place = next((p for p in self.onward(step) if turns[entries[p]] != now), None)
        while place and step < 0 and turns[entries[place - 1]] == turns[entries[place]]:
            place -= 1
        self.seek(len(entries) * step if place is None else place)

    def step_mark(self, marks: str, what: str, step: int) -> None:
        def marked(place: int) -> bool:
            found = self.timeline.marks.get(self.timeline.story[place])
            return bool(found and set(marks) & set(strip.seen_marks(found, self.to.players)))

        self.seek_first(filter(marked, self.onward(step)), what, step)

    def step_session(self, step: int) -> None:
        starts = self.timeline.sessions[::step]
        self.seek_first((place for place in starts if place in self.onward(step)), "session", step)

    def toggle(self) -> None:
        self.playing = None if self.playing else object()
        if self.playing:
            self.seek(self.place if self.onward(1) else 0)
            self._wait()

    def _wait(self) -> None:
        self.host.later(1 / min(SPEEDS[self.speed], _FRAMES), partial(self._frame, self.playing))

    def _frame(self, run: object) -> bool:
        """A timer left over from before a pause does nothing."""
        if run is not self.playing:
            return False
        self.playing = None
        if not self.dialogs:
            self.seek(self.place + max(0, int(SPEEDS[self.speed]) // _FRAMES - 1))
            self.step(1)
        if self.onward(1) and not self.dialogs:
            self.playing = run
            self._wait()
        return True

    def pace(self, step: int) -> None:
        self.speed = max(0, min(self.speed + step, len(SPEEDS) - 1))

    def switch_view(self) -> None:
        if self.referee:
            self.to = Audience(not self.to.players)
            self.look_at(self.moment)

    def leave(self) -> None:
        if self.back:
            self.host.show(self.back)
        else:
            self.host.finish()

    def key_for(self, action: str) -> str:
        return {"look": "v", "map": "M"}.get(action, "")

    def hints(self) -> list[tuple[str, str]]:
        hints = [("space", "pause" if self.playing else "play"), ("←→", "entry"), ("↑↓", "turn")]
        return [*hints, ("e", "encounter"), ("/", "search"), ("?", "more"), ("q", "leave")]

    def press(self, key: str) -> None:
        if key in ("q", "escape"):
            self.leave()
        elif not self.timeline.story:
            self.catch_up(partial(self.press, key))
        elif move := self._moves().get(key):
            move()
        elif key.startswith("seek:"):
            self.seek(int(key.removeprefix("seek:")))
        elif not self.log.scroll(key):
            from crawl_tui.ui.dialogs import replaying

            replaying.press(self, key)

    def _moves(self) -> dict[str, Callable[[], object]]:
        moves: dict[str, Callable[[], object]] = {
            "space": self.toggle,
            "home": partial(self.seek, 0),
            "end": lambda: self.catch_up(lambda: self.seek(len(self.timeline.story))),
            "p": self.switch_view,
        }
        pairs: list[tuple[str, str, Callable[[int], object]]] = [
            ("left", "right ←→", self.step),
            ("up", "down ↑↓", self.step_turn),
            ("E", "e", partial(self.step_mark, "ef", "encounter")),
            ("D", "d", partial(self.step_mark, "d", "death")),
            ("[", "]", self.step_session),
            ("-", "+ =", self.pace),
        ]
        for back, on, move in pairs:
            moves |= {back: partial(move, -1)} | dict.fromkeys(on.split(), partial(move, 1))
        return moves

    def rows(self, width: int, height: int) -> list[Row]:
        below = [self._status(width)]
        if height >= 18:
            below += strip.rows(self._columns(width - len(strip.LABELS[0]) - 1), self.place)
        return [*super().rows(width, height - len(below)), *below]

    def _columns(self, width: int) -> list[strip.Column]:
        wanted = width, self.to.players, self.timeline.story[-1:]
        if self._strip[0] != wanted and self.timeline.story:
            self._strip = wanted, strip.columns(self.timeline, self.to.players, width)
        return self._strip[1]

    def _status(self, width: int) -> Row:
        timeline, entry = self.timeline, self.moment.entry
        state = f" {'PLAYING' if self.playing else 'REPLAY'} {SPEEDS[self.speed]:g}/s "
        left = [Span(" "), Span(state, "picked", "space")]
        if self.to.players:
            left.append(Span(" players' view", "magic"))
        right = f"entry {entry:,} of {self.save.journal.last:,} "
        if timeline.story:
            session = f"session {timeline.session_at(self.place)} of {len(timeline.sessions)}"
            undone = timeline.story[self.place] != self.moment.cursor.head
            if undone:
                left.append(Span(" undone later", "warn"))
            day = f"{timeline.played(entry):%d %b} · " if width >= 80 else ""
            right = f"{session} · {day}{right}"
        return ink.spread(left, [Span(f" {right}", "faint")], width)
