"""The log pane. It reads only the lines that it shows, so its cost is the same in any game."""

from collections.abc import Iterator

from crawl_tui.engine.core.log import Line
from crawl_tui.games.save import Save
from crawl_tui.ui import ink
from crawl_tui.ui.ink import Frame, Row, Span
from crawl_tui.views import story
from crawl_tui.views.audience import Audience

_TONES = {
    "bad": ("encounter", "reroll", "dark", "death", "down", "trapped", "wound", "trap", "air_out"),
    "warn": ("light_low", "light_out", "timer_end", "omen", "warning", "rest_broken", "weary"),
    "faint": ("blow", "check", "turn", "setting", "anyway", "waved", "stock", "sheet"),
    "magic": ("hint", "search_roll", "morale", "secret", "foretold", "missed", "oracle"),
    "good": ("goal", "found", "loot", "rescue", "heal", "ending"),
    "strong": ("note", "move", "meeting", "fight", "journal"),
}
TONE = {kind: tone for tone, kinds in _TONES.items() for kind in kinds}


def rows_of(line: Line, width: int, margin: int) -> list[Row]:
    text = f"[{line.group}] {line.text}" if line.group else line.text
    text = f"(secret) {text}" if line.kind == "secret" else text
    tone = TONE.get(line.kind, "text")
    return [
        [Span(f" {line.turn if not n else '':>{margin}} ", "faint"), Span(part, tone)]
        for n, part in enumerate(ink.wrap(text, width - margin - 2))
    ]


class LogPane:
    def __init__(self) -> None:
        self.scrolled = 0
        self._showing: object = None
        self._source: Iterator[tuple[int, Line]] = iter(())
        self._lines: list[Line] = []
        self._page = 1

    def scroll(self, key: str) -> bool:
        page = self._page
        rows = {"wheel_up": 2, "wheel_down": -2, "pageup": page, "pagedown": -page}.get(key)
        if rows or key == "end":
            self.scrolled = max(0, self.scrolled + rows) if rows else 0
        return bool(rows) or key == "end"

    def frame(self, save: Save, head: int, to: Audience, width: int, height: int) -> Frame:
        if self._showing != (head, to):
            self._showing, self.scrolled = (head, to), 0
            self._source, self._lines = story.backwards(save, head, to), []
        self._page = max(1, height - 1)
        rows: list[Row] = []
        index = 0
        while len(rows) < height + self.scrolled and self._has(index):
            margin = max(2, len(str(self._lines[0].turn)))
            rows += reversed(rows_of(self._lines[index], width, margin))
            index += 1
        self.scrolled = max(0, min(self.scrolled, len(rows) - height))
        status = ink.hint("end", "for the latest") if self.scrolled else []
        return Frame("Log", rows[self.scrolled : self.scrolled + height][::-1], status)

    def _has(self, index: int) -> bool:
        if index == len(self._lines) and (older := next(self._source, None)):
            self._lines.append(older[1])
        return index < len(self._lines)
