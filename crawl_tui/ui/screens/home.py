"""The home screen: continue a game, or start one."""

from datetime import datetime
from pathlib import Path

from crawl_tui.games import library, save
from crawl_tui.journal.writer import InUseError
from crawl_tui.ui import actions, ink
from crawl_tui.ui.ink import Frame, Row, Span
from crawl_tui.ui.screens.table import Table
from crawl_tui.ui.stage import Host, Stage
from crawl_tui.views.audience import audience

_BANNER = (
    (r"  )  ", "┌─┐┬─┐┌─┐┬ ┬┬     ┌┬┐┬ ┬┬"),
    (r" ( ) ", "│  ├┬┘├─┤││││  ──  │ │ ││"),
    (r" \█/ ", "└─┘┴└─┴ ┴└┴┘┴─┘    ┴ └─┘┴"),
)


def table_for(host: Host, path: Path) -> Stage:
    """A game that is open elsewhere can still be watched."""
    try:
        return Table(host, path)
    except InUseError as error:
        from crawl_tui.ui.dialogs.menu import Menu, Option
        from crawl_tui.ui.screens.watch import Watch

        watch = Watch(host, save.read(path))
        options = [
            Option("w", "Keep this as the players' window", lambda: None),
            Option("h", "Go to the home screen", lambda: host.show(Home(host))),
            Option("q", "Quit", host.finish),
        ]
        watch.open(Menu(watch, "Already open", options, str(error)))
        return watch


class Home(Stage):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.games: list[library.Listed] = []
        self.deleted: Path | None = None
        self.at = 0

    def begin(self) -> None:
        self.reload(self.games[self.at].path if self.games else None)

    def reload(self, path: Path | None = None) -> None:
        self.games = library.listing()
        self.deleted = library.last_deleted()
        self.at = next((n for n, game in enumerate(self.games) if game.path == path), 0)

    def play(self, path: Path) -> Stage:
        self.host.show(table := table_for(self.host, path))
        return table

    def hints(self) -> list[tuple[str, str]]:
        hints = [("enter", "start a game")]
        if self.games:
            hints = [
                ("enter", "play"),
                ("n", "new"),
                ("v", "replay"),
                ("r", "rename"),
                ("c", "copy"),
                ("d", "delete"),
            ]
        return [*hints, ("u", "undo") if self.deleted else ("i", "import"), ("q", "quit")]

    def press(self, key: str) -> None:
        from crawl_tui.ui.dialogs import games, settings

        game = self.games[self.at] if self.games else None
        if key == "q":
            self.host.finish()
        elif key == ",":
            self.open(settings.form(self))
        elif key == "n" or (key == "enter" and not game):
            self.open(games.NewGame(self))
        elif key in ("?", "f1"):
            self.open(actions.dialog("help", "home", self))
        elif key == "i":
            self.open(actions.dialog("importing", "open_for", self))
        elif key == "u" and self.deleted:
            self.reload(library.restore(self.deleted))
        elif not game:
            return
        elif key in ("enter", f"game:{self.at}"):
            self.play(game.path)
        elif key.startswith("game:"):
            self.at = int(key.removeprefix("game:"))
        elif key in ("up", "down", "wheel_up", "wheel_down"):
            self.at = (self.at + (1 if key.endswith("down") else -1)) % len(self.games)
        elif key == "v":
            from crawl_tui.ui.screens.replay import Replay

            played = save.read(game.path)
            self.host.show(Replay(self.host, played, audience(played.now.state), back=self))
        elif key in ("r", "c"):
            self.open(games.naming(self, game, copy=key == "c"))
        elif key in ("d", "delete"):
            library.delete(game.path)
            self.reload()
            self.flash(f'Deleted "{game.name}". Press u to take that back.')

    def pasted(self, text: str) -> None:
        from crawl_tui.ui.dialogs.importing import pasted

        pasted(self, text)

    def rows(self, width: int, height: int) -> list[Row]:
        rows: list[Row] = [[]]
        if height >= 16:
            rows += [
                ink.centred([Span(a, "warn"), Span(f" {b}", "title")], width) for a, b in _BANNER
            ]
            rows += [
                ink.centred([Span("Keep strict time, and mind the torches.", "faint")], width),
                [],
            ]
        wide = min(width, 76)
        games = [self._row(n, wide - 2) for n in range(len(self.games))]
        games = games or [[Span(" No games yet. ", "faint"), *ink.hint("enter", "starts one.")]]
        tall = max(3, min(len(games) + 2, height - len(rows)))
        box = ink.framed(Frame("Games", ink.window(games, tall - 2, self.at)), wide, tall)
        rows += [ink.centred(row, width) for row in box]
        return (rows + [[]] * height)[:height]

    def _row(self, number: int, width: int) -> Row:
        game, mine = self.games[number], number == self.at
        name = [Span(" ▸ " if mine else "   ", "key"), Span(game.name, "title" if mine else "text")]
        about = f"{game.rules}{', solo' * game.solo} · turn {game.turn}"
        played = f"{datetime.fromtimestamp(game.played):%d %b %H:%M}"
        facts = (
            Span(" can't be read ", "bad")
            if game.problem
            else Span(f" {about} · {played} ", "faint")
        )
        return ink.clickable(ink.spread(name, [facts] * (width > 50), width), f"game:{number}")
