"""A clock that can be read from across a table."""

from crawl_tui.ui import ink
from crawl_tui.ui.ink import Row, Span
from crawl_tui.views.scene import Scene

_DIGITS = (
    "█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█",
    "█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀",
)
_COLON = "▄▄ "


def _large(text: str, y: int) -> str:
    return " ".join(_COLON[y] if c == ":" else _DIGITS[y][4 * int(c) :][:3] for c in text)


def rows(scene: Scene, width: int) -> list[Row]:
    where = "outside" if scene.outside else scene.place.name if scene.place else ""
    words = [
        Span(scene.title, "title"),
        Span(where, "strong"),
        Span(" · ".join(scene.flags), "warn"),
    ]
    drawn: list[Row] = [[]]
    for y, label in enumerate((("", ""), ("Turn", f"Day {scene.day}"), ("", ""))):
        clock = [Span(f"{label[0]:>6} ", "faint"), Span(_large(str(scene.turn), y), "title")]
        clock += [Span(f"{label[1]:>11} ", "faint"), Span(f"{_large(scene.time, y)} ", "strong")]
        drawn.append(ink.spread([Span(" "), words[y]], clock, width))
    return drawn
