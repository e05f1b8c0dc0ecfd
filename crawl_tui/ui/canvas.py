"""The one widget: it shows a picture, and repaints only the rows that changed."""

from collections.abc import Callable

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from crawl_tui.ui.ink import Row


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self, press: Callable[[str], None], resized: Callable[[], None]) -> None:
        super().__init__()
        self._press = press
        self._resized = resized
        self.picture: list[Row] = []
        self._tones: dict[str, Style] = {}

    def paint(self, picture: list[Row], tones: dict[str, Style]) -> None:
        old, same_tones = self.picture, tones is self._tones
        self.picture, self._tones = picture, tones
        if not same_tones or len(old) != len(picture):
            self.refresh()
        elif changed := [y for y, row in enumerate(picture) if row != old[y]]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        if y >= len(self.picture):
            return Strip.blank(self.size.width)
        return Strip(
            [Segment(text, self._tones[tone]) for text, tone, _ in self.picture[y] if text]
        )

    def on_resize(self) -> None:
        self._resized()

    def on_click(self, event: events.Click) -> None:
        x = event.x
        for span in self.picture[event.y] if 0 <= event.y < len(self.picture) else ():
            x -= cell_len(span.text)
            if x < 0:
                if span.key:
                    self._press(span.key)
                return

    def on_mouse_scroll_up(self) -> None:
        self._press("wheel_up")

    def on_mouse_scroll_down(self) -> None:
        self._press("wheel_down")
