"""The map round the party."""

from itertools import groupby

from crawl_tui.content.atlas import site_id
from crawl_tui.games.states import Moment
from crawl_tui.ui import ink
from crawl_tui.ui.ink import Frame, Row, Span
from crawl_tui.views.audience import Audience
from crawl_tui.views.map import levels
from crawl_tui.views.map.knowledge import Knowledge
from crawl_tui.views.map.marks import Meaning
from crawl_tui.views.map.sheet import Square

TONES: dict[Meaning, str] = {
    "rock": "text",
    "floor": "border",
    "wall": "text",
    "passage": "faint",
    "unexplored": "border",
    "here": "title",
    "picked": "good",
    "label": "strong",
    "faint label": "faint",
    "party": "picked",
    "group": "good",
    "light": "warn",
    "door": "strong",
    "barrier": "bad",
    "secret": "magic",
    "onward": "key",
    "stairs": "good",
}
# The last one drawn, and from what. Most keys change nothing on the map.
_drawn: dict[tuple[int, int], tuple[Knowledge, Frame]] = {}


def frame(moment: Moment, to: Audience, width: int, height: int) -> Frame | None:
    if moment.state.group.place not in moment.content.atlas.rooms:
        return None
    known, size = Knowledge(moment, to), (width, height)
    if size not in _drawn or _drawn[size][0] != known:
        _drawn.clear()
        _drawn[size] = known, _frame(known, width, height)
    return _drawn[size][1]


def _frame(known: Knowledge, width: int, height: int) -> Frame:
    level = opening_level(known)
    if not level:
        return Frame("Map", ink.inset(ink.paragraph("Nothing is mapped.", width - 2, "faint")))
    window = level.window(level.middle_of(known.last), width, height)
    status = f"level {level.number}" + ("" if known.here else " · outside")
    return Frame("Map", rows(level.picture(window), known.here), [Span(status, "faint")])


def opening_level(known: Knowledge) -> levels.Level | None:
    """The party's level. Outside, the one that it left by, or failing that the first mapped."""
    if known.shows(known.last):
        return levels.Level.of(known, known.last)
    site = site_id(known.last)
    numbers, left_by = levels.numbers(known, site), known.atlas.rooms[known.last].level
    if not numbers:
        return None
    return levels.Level(known, site, left_by if left_by in numbers else numbers[0])


def rows(picture: list[list[Square]], here: str) -> list[Row]:
    """A click on any room but the party's own presses its key."""

    def kind(square: Square) -> tuple[str, str]:
        return TONES[square.meaning], "" if square.place in ("", here) else f"room:{square.place}"

    return [
        [Span("".join(one.glyph for one in run), *style) for style, run in groupby(row, kind)]
        for row in picture
    ]
