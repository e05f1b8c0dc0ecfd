"""The encounter card."""

from crawl_tui.ui import ink
from crawl_tui.ui.ink import Frame, Row, Span
from crawl_tui.views.scene import Card
from crawl_tui.words import capital


def frame(card: Card, keys: list[Row], width: int, height: int) -> Frame:
    width -= 2
    facts = [f"{card.distance} ft" if card.distance else "", card.reaction]
    rows = ink.paragraph(capital(card.who), width, "strong")
    rows += ink.paragraph(" · ".join(fact for fact in facts if fact), width, "warn")
    rows += ink.paragraph(card.surprise, width, "bad")
    rows += ink.paragraph(card.stats, width, "faint")
    rows += ink.paragraph(card.about, width)
    below = ink.flowed(keys, width)
    room = max(1, height - len(below))
    rows = rows[:room] + [[]] * (room - len(rows)) + below
    status = [Span("accepted", "faint")] if card.accepted and card.stats else []
    return Frame(" ENCOUNTER ", ink.inset(rows), status, "bad")
