"""The players' window. It follows the save, and takes no lock."""

from crawl_tui.games.save import Save
from crawl_tui.ui import actions
from crawl_tui.ui.ink import Row
from crawl_tui.ui.panes import big_clock
from crawl_tui.ui.screens.board import Board
from crawl_tui.ui.stage import Host
from crawl_tui.views.audience import Audience

# Asking for a file's size is so cheap that no platform's way of being told is needed.
_POLL = 0.15


class Watch(Board):
    map_from = 60

    def __init__(self, host: Host, save: Save) -> None:
        super().__init__(host, save, Audience(True, host.settings.players_see_burn_times))

    def begin(self) -> None:
        self.host.later(_POLL, self._poll)

    def _poll(self) -> bool:
        self.begin()
        if not self.save.refresh():
            return False
        self.message = None
        self.look_at(self.save.now)
        return True

    def head(self, width: int, height: int) -> list[Row]:
        roomy = width >= 60 and height >= 20
        return big_clock.rows(self.scene, width) if roomy else super().head(width, height)

    def hints(self) -> list[tuple[str, str]]:
        return [("M", "map"), ("q", "close the players' window")]

    def press(self, key: str) -> None:
        if key == "q":
            self.host.finish()
        elif key == "M":
            self.open(actions.dialog("map", "FullMap", self))
        else:
            self.log.scroll(key)
