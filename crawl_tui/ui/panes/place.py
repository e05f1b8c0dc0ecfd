"""The room that the party is in."""

from msgspec.structs import replace

from crawl_tui.ui import ink
from crawl_tui.ui.ink import Frame, Row, Span
from crawl_tui.views.scene import Doorway, Spot
from crawl_tui.words import listed


def exit_row(one: Doorway, margin: int) -> Row:
    tone = "magic" if one.unfound else "text" if one.door in ("open", "closed") else "warn"
    row = [Span(f"{one.id} ", "key"), Span(f"{one.way:<{margin}} "), Span(one.what, tone)]
    leads = f"to {one.leads}" if one.leads else "unexplored"
    return [*row, Span((", " if one.what else "") + leads, "accent" if one.new else "faint")]


def _brief(one: Doorway) -> Row:
    """Its letter and direction, what stops it, and a question mark if it is not yet taken."""
    state = "secret" if one.unfound else one.door if one.door not in ("open", "closed") else ""
    row = [Span(f"{one.id} ", "key"), Span(one.way or one.leads, "accent" if one.new else "text")]
    row += [Span(f" {state}", "magic" if one.unfound else "warn")] if state else []
    return ink.clickable(
        [*row, Span("?" if one.new and not state else "", "accent")], f"exit:{one.id}"
    )


def reading(spot: Spot, width: int) -> list[Row]:
    rows = ink.paragraph(spot.text, width)
    for feature in spot.features:
        rows += ink.paragraph(feature, width, "strong")
    for secret in spot.secrets:
        rows += ink.paragraph(secret, width, "magic")
    return rows


def exits(spot: Spot, width: int) -> list[Row]:
    """Where a row is too long, where it leads is cut to the room's number, and then its key."""
    margin = max((len(one.way) for one in spot.exits), default=0)
    rows = []
    for one in spot.exits:
        row = exit_row(one, margin)
        if ink.width_of(row) > width:
            row[-1] = row[-1]._replace(text=f" to {one.to}" if one.to else " ?")
        if ink.width_of(row) > width:
            row[-2] = row[-2]._replace(text=row[-2].text.partition(" (")[0])
        rows.append(ink.clickable(row, f"exit:{one.id}"))
    return rows


def frame(spot: Spot, keys: dict[str, str], width: int, height: int) -> Frame:
    """The exits always show; the text gives way, and can be read whole with a key."""
    rows, below = reading(spot, width - 2), exits(spot, width - 1)
    # The referee's own lines give way before the exits do.
    aloud = reading(replace(spot, secrets=[]), width - 2)
    if len(aloud) + len(below) + bool(spot.treasure) > height:
        below = ink.flowed(map(_brief, spot.exits), width - 1)
    below = below[: max(1, height - 2)]
    if spot.treasure:
        take = ink.hint(keys["take"], "take ") if keys["take"] else []
        first, *more = ink.paragraph(listed(spot.treasure), width - 1 - ink.width_of(take), "good")
        below[:0] = [take + first, *([Span(" " * ink.width_of(take)), *row] for row in more[:1])]
    room = max(0, height - len(below))
    foot = ink.hint(keys["look"], "read it all") if len(rows) > room and keys["look"] else []
    rows = [*rows, []][:room]
    status = [Span("searched", "faint")] if spot.searched else []
    return Frame(spot.name, ink.inset(rows + below), status, foot=foot)
