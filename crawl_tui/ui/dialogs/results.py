"""How a rest or an escape went for each character."""

from crawl_tui.engine.core.log import Line
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.menu import STEPS
from crawl_tui.ui.ink import Row
from crawl_tui.ui.panes.log import TONE
from crawl_tui.ui.stage import Dialog, Stage

_BEAT = 0.25


class Results(Dialog):
    """It costs no key: any other than Enter puts it away, and then does what it always does."""

    def __init__(self, stage: Stage, lines: list[Line]) -> None:
        super().__init__(stage)
        escape = any(line.kind in ("escape", "trapped") and line.facts.result for line in lines)
        self.title = "Escape" if escape else "Rest"
        kept = ("rest", "rest_result", "days", "light_out", "dark")
        self.lines = [line for line in lines if escape or line.kind in kept]
        # Real dice have been seen to fall already.
        self.fallen = 1 if escape and stage.host.settings.real_dice == "none" else len(self.lines)
        self.scrolled = 0
        self._fall(0)

    def _fall(self, more: int = 1) -> None:
        self.fallen += more
        if self.fallen < len(self.lines):
            self.stage.host.later(_BEAT, self._fall)

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "done" if self.fallen >= len(self.lines) else "show the rest")]

    def press(self, key: str) -> None:
        if key in STEPS:
            self.scrolled = max(0, self.scrolled - STEPS[key])
        elif key == "enter" and self.fallen < len(self.lines):
            self.fallen = len(self.lines)
        else:
            self.close()
            if key != "enter":
                self.stage.take(key)

    def rows(self, width: int, height: int) -> list[Row]:
        each = [ink.paragraph(line.text, width, TONE.get(line.kind, "text")) for line in self.lines]
        rows = [row for part in each[: self.fallen] for row in part]
        tall = min(height, sum(map(len, each)))
        self.scrolled = max(0, min(self.scrolled, len(rows) - tall))
        rows = ink.window(rows, tall, len(rows) - (tall + 1) // 2 - self.scrolled)
        return rows + [[]] * (tall - len(rows))
