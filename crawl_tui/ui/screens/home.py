"""The home screen: continue a game, or start one."""

from datetime import datetime
from pathlib import Path

from crawl_tui.games import library
from crawl_tui.ui import ink
from crawl_tui.ui.ink import Frame, Row, Span
from crawl_tui.ui.screens.table import Table
from crawl_tui.ui.stage import Host, Stage

_BANNER = (
    (r"  )  ", "┌─┐┬─┐┌─┐┬ ┬┬     ┌┬┐┬ ┬┬"),
    (r" ( ) ", "│  ├┬┘├─┤││││  ──  │ │ ││"),
    (r" \█/ ", "└─┘┴└─┴ ┴└┴┘┴─┘    ┴ └─┘┴"),
)


def table_for(host: Host, path: Path) -> Stage:
    return Table(host, path)


class Home(Stage):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.reload()

    def reload(self, path: Path | None = None) -> None:
        self.games = library.listing()
        self.deleted = library.last_deleted()
        self.at = next((n for n, game in enumerate(self.games) if game.path == path), 0)

    def play(self, path: Path) -> None:
        self.host.show(table_for(self.host, path))

    def hints(self) -> list[tuple[str, str]]:
        hints = [("enter", "start a game")]
        if self.games:
            hints = [
                ("enter", "play"),
                ("n", "new"),
                ("r", "rename"),
                ("c", "copy"),
                ("d", "delete"),
            ]
        return [*hints, *[("u", "undelete")] * bool(self.deleted), ("q", "quit")]

    def press(self, key: str) -> None:
        from crawl_tui.ui.dialogs import games, settings

        game = self.games[self.at] if self.games else None
        if key == "q":
            self.host.finish()
        elif key == ",":
            self.open(settings.form(self))
        elif key == "n" or (key == "enter" and not game):
            self.open(games.NewGame(self))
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
        elif key in ("r", "c"):
            self.open(games.naming(self, game, copy=key == "c"))
        elif key in ("d", "delete"):
            library.delete(game.path)
            self.reload()
            self.flash(f'Deleted "{game.name}". Press u to take that back.')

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
