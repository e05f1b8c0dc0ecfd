"""A screen and the dialogs over it.

Both are plain objects that take each key at once and draw themselves as rows. So keys sent in one
burst reach the dialog that the first of them opened, which mounted widgets can't promise.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from crawl_tui.errors import CrawlError
from crawl_tui.ui import ink
from crawl_tui.ui.ink import Frame, Row, Span
from crawl_tui.ui.settings import Settings

_WORTH_SHOWING = 20


class Host(Protocol):
    """What a screen needs of the app."""

    settings: Settings

    def press(self, key: str) -> None: ...
    def show(self, stage: Stage) -> None: ...
    def later(self, seconds: float, action: Callable[[], object]) -> None: ...
    def bell(self) -> None: ...
    def finish(self) -> None: ...


class Dialog:
    title = ""
    width = 88
    error = ""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def rows(self, width: int, height: int) -> list[Row]:
        raise NotImplementedError

    def hints(self) -> list[tuple[str, str]]:
        return []

    def press(self, key: str) -> None:
        pass

    def paste(self, text: str) -> None:
        pass

    def close(self) -> None:
        if self in self.stage.dialogs:
            self.stage.dialogs.remove(self)

    def box(self, width: int, height: int) -> list[Row]:
        inner = width - 4
        hints = [ink.hint(*pair) for pair in [*self.hints(), ("escape", "back")]]
        *more, last = ink.flowed(hints, inner)
        below = ink.paragraph(self.error, inner, "bad")[:4] + more
        room = max(1, height - 2 - len(below))
        rows = ink.inset(self.rows(inner, room)[:room] + below)
        frame = Frame(self.title, rows, tone="accent", foot=last)
        return ink.framed(frame, width, min(height, len(rows) + 2))


class Stage:
    cold = False

    def __init__(self, host: Host) -> None:
        self.host = host
        self.dialogs: list[Dialog] = []
        self.message: Span | None = None

    def rows(self, width: int, height: int) -> list[Row]:
        """Exactly `height` rows."""
        raise NotImplementedError

    def hints(self) -> list[tuple[str, str]]:
        return []

    def press(self, key: str) -> None:
        pass

    def pasted(self, text: str) -> None:
        pass

    def begin(self) -> None:
        """The screen has come into view."""

    def end(self) -> None:
        """The screen is gone for good."""

    def open(self, dialog: Dialog | None) -> None:
        if dialog:
            self.dialogs.append(dialog)

    def flash(self, text: str, tone: str = "strong") -> None:
        """Shown in place of the keys, until the next one is pressed."""
        self.message = Span(text, tone)

    def take(self, key: str, paste: bool = False) -> None:
        self.message = None
        top = self.dialogs[-1] if self.dialogs else None
        if top:
            top.error = ""
        try:
            if paste:
                (top.paste if top else self.pasted)(key)
            elif top and key == "escape":
                top.close()
            else:
                (top or self).press(key)
        except CrawlError as error:
            self.complain(error)

    def complain(self, error: CrawlError) -> None:
        if self.dialogs:
            self.dialogs[-1].error = str(error)
        else:
            self.flash(str(error), "bad")

    def picture(self, width: int, height: int) -> list[Row]:
        hints = ink.flowed([ink.hint(*pair) for pair in self.hints()], width - 2)[:1]
        foot = [[]] if self.dialogs or not hints else hints
        rows = [*self.rows(width, max(0, height - 1)), *ink.inset(foot)]
        if self.message:
            lines = ink.inset(ink.paragraph(self.message.text, width - 2, self.message.tone))[:3]
            rows[len(rows) - len(lines) :] = lines
        rows = [ink.fit(row, width) for row in rows[-height:]]
        if self.dialogs:
            rows = _overlaid(rows, self.dialogs[-1], width)
        return rows


def _overlaid(rows: list[Row], dialog: Dialog, width: int) -> list[Row]:
    """A dialog sits at the bottom, so that the clock and the party stay in view."""
    # Narrow strips of the panes on either side would show only halves of words.
    wide = width if width < dialog.width + 2 * _WORTH_SHOWING else dialog.width
    box = dialog.box(max(8, wide), len(rows) - (len(rows) > 16))
    if wide < width:
        box, wide = [[Span(" "), *row, Span(" ")] for row in box], wide + 2
    left, top = (width - wide) // 2, len(rows) - len(box)
    rows = [[span._replace(key="") if span.key else span for span in row] for row in rows]
    for y, line in enumerate(box, top):
        before, behind = ink.fit(rows[y], left, ellipsis=False), ink.after(rows[y], left + wide)
        rows[y] = ink.fit([*before, *line, *behind], width, ellipsis=False)
    return rows
