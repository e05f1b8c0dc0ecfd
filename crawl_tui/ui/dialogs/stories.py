"""Looking back from the table: recaps, exports, replay and rewinding."""

from functools import partial
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING

from crawl_tui.content import files
from crawl_tui.engine.core.history import Rewind
from crawl_tui.games.timeline import Timeline
from crawl_tui.progress import Work, part
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Choice, Text, switch
from crawl_tui.ui.dialogs.form import Ask
from crawl_tui.ui.dialogs.help import Page
from crawl_tui.ui.dialogs.menu import Menu, Option
from crawl_tui.ui.dialogs.progress import working
from crawl_tui.ui.ink import Row, Span
from crawl_tui.ui.screens.board import Board
from crawl_tui.ui.screens.replay import Replay
from crawl_tui.views import recap as recaps
from crawl_tui.views import story
from crawl_tui.views.audience import Audience
from crawl_tui.views.chronicle import Chronicle, chronicle
from crawl_tui.words import one_line

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table

_LATEST, _WHOLE = -1, 0
_REWINDABLE = 300


def _told(board: Board, to: Audience, session: int) -> Work[tuple[Chronicle, int]]:
    """With how many sessions there are."""
    timeline = yield from part(Timeline(board.save).read(), 0, 0.1)
    sessions = len(timeline.sessions)
    wanted = sessions if session == _LATEST else session or None
    return (yield from part(chronicle(timeline, to, wanted), 0.1, 1)), sessions


class Recap(Page):
    """The players' part comes first, to be read aloud; the referee's is a key away."""

    def __init__(self, board: Board, told: Chronicle, sessions: int) -> None:
        super().__init__(board, recaps.title(told), self._rows)
        self.board = board
        self.sessions = sessions
        self.session = told.chapters[0].number if len(told.chapters) == 1 else _WHOLE
        self.sections = recaps.recap(told)
        self.secrets = False

    def _rows(self, width: int) -> list[Row]:
        rows: list[Row] = []
        for section in (one for one in self.sections if one.secret == self.secrets):
            rows += [[Span(section.title, "magic" if section.secret else "title")]]
            rows += [*ink.paragraph(section.text, width), []]
        return rows[:-1] or [[Span("Nothing was missed or left behind.", "faint")]]

    def hints(self) -> list[tuple[str, str]]:
        hints = super().hints()
        if not self.board.to.players:
            hints.append(("tab", "the players'" if self.secrets else "the referee's own"))
        return hints + [("←→", "session"), ("a", "the whole game")] * (self.sessions > 1)

    def press(self, key: str) -> None:
        step = {"left": -1, "right": 1, "←→": 1}.get(key)
        if key == "tab" and not self.board.to.players:
            self.secrets, self.top = not self.secrets, 0
        elif (step or key == "a") and self.sessions > 1:
            self.close()
            recap(self.board, (self.session - 1 + step) % self.sessions + 1 if step else _WHOLE)
        else:
            super().press(key)


def recap(board: Board, session: int = _LATEST) -> None:
    told = _told(board, board.to, session)
    working(board, "Reading the game", told, lambda both: board.open(Recap(board, *both)))


def export(board: Board) -> None:
    kind = Choice("Format", {"Markdown": "markdown", "Lonelog": "lonelog"})
    players = switch("For", "the referee", "the players", True)
    players.shown = lambda: not board.to.players
    session = Choice("Of", {"the whole game": _WHOLE, "the last session": _LATEST})
    folder = Text("Folder", str(files.home() / "exports"))

    def write(both: tuple[Chronicle, int]) -> None:
        lines = import_module(f"crawl_tui.views.exports.{kind.value}").lines(both[0])
        stem = board.save.path.stem + ("" if players.value else " (referee)")
        suffix = ".md" if kind.value == "markdown" else ".txt"
        path = files.unused(files.typed_path(folder.value), stem, suffix)
        files.write_text(path, "".join(f"{line}\n" for line in lines))
        board.flash(f"Wrote {path.absolute()}")

    def start() -> None:
        ask.close()
        working(board, "Exporting", _told(board, Audience(players.value), session.value), write)

    ask = Ask(board, "Export", [kind, players, session, folder], start)
    board.open(ask)


def replay(table: "Table") -> None:
    table.host.show(Replay(table.host, table.game, table.to, table=table))


def rewind(table: "Table") -> Menu:
    head = table.moment.cursor.head
    earlier = (pair for pair in story.backwards(table.game, head, table.to) if pair[0] != head)
    options = [
        Option(
            "",
            one_line(line.text),
            partial(table.run, Rewind(entry), "rewind"),
            f"turn {line.turn}",
        )
        for entry, line in islice(earlier, _REWINDABLE)
    ]
    further = f"Undo takes it back. To go further, replay ({table.key_for('replay')}) has w."
    return Menu(table, "Rewind to just after", options, further, search=True)
