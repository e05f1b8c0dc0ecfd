"""The Textual app. It only wires the terminal to whichever screen is showing."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress

from textual import events
from textual.app import App, ComposeResult

from crawl_tui.errors import CrawlError
from crawl_tui.ui import palette, settings
from crawl_tui.ui.canvas import Canvas
from crawl_tui.ui.stage import Host, Stage


class CrawlApp(App[None], inherit_bindings=False):
    TITLE = "crawl-tui"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, first: Callable[[Host], Stage]) -> None:
        trouble = None
        try:
            self.settings = settings.load()
        except CrawlError as error:
            self.settings, trouble = settings.Settings(), error
        # With ansi_color, the terminal's own colours are left as they are.
        super().__init__(ansi_color=True)
        self.crash: Exception | None = None
        self.canvas = Canvas(self.press, self.repaint)
        self.stage = first(self)
        if trouble:
            self.stage.complain(trouble)

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        # Nothing is waiting to be saved, but the terminal should be put back. Windows has no such
        # handlers, nor has a thread other than the main one.
        with suppress(NotImplementedError, RuntimeError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self.finish)
        self.stage.begin()
        self.repaint()

    def on_unmount(self) -> None:
        self.stage.end()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            printable = event.is_printable and event.character != " " and "+" not in event.key
            self.press(event.character or "" if printable else event.key)
        elif isinstance(event, events.Paste):
            self.press(event.text, paste=True)
        else:
            await super().on_event(event)

    def press(self, key: str, paste: bool = False) -> None:
        if key in ("ctrl+q", "ctrl+c") and not paste:
            self.finish()
        elif self.return_code is None:
            self.stage.take(key, paste)
            self.repaint()

    def repaint(self) -> None:
        width, height = self.canvas.size if self.canvas.size.area else self.size
        theme = "terminal" if self.no_color else self.settings.theme
        picture = self.stage.picture(max(width, 20), max(height, 8))
        self.canvas.paint(picture, palette.tones(theme, self.stage.cold))

    def show(self, stage: Stage) -> None:
        self.stage = stage
        stage.begin()

    def later(self, seconds: float, action: Callable[[], object]) -> None:
        """The screen is repainted afterwards, unless the action returns False."""
        stage = self.stage

        def run() -> None:
            if stage is not self.stage:
                return
            try:
                if action() is False:
                    return
            except CrawlError as error:
                stage.complain(error)
            self.repaint()

        asyncio.get_running_loop().call_later(seconds, self.call_later, run)

    def finish(self) -> None:
        self.exit()

    def _fatal_error(self) -> None:
        """Textual would print a traceback with local variables, and a dungeon's secrets in them."""
        self.crash = self._exception
        self._close_messages_no_wait()


def run(first: Callable[[Host], Stage]) -> int:
    app = CrawlApp(first)
    app.run()
    if app.crash:
        raise app.crash
    return app.return_code or 0
