"""Rows of styled text, measured in cells. Nothing here reads markup, so users' text stays text."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from crawl_tui.words import printable


class Span(NamedTuple):
    """`tone` is a name in the palette. A click on the span presses `key`."""

    text: str
    tone: str = "text"
    key: str = ""


Row = list[Span]


def width_of(row: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in row)


def clipped(text: str, width: int) -> str:
    """Exactly `width` cells, with an ellipsis if something was cut."""
    if width <= 0:
        return ""
    return (
        set_cell_size(text, width - 1) + "…"
        if cell_len(text) > width
        else set_cell_size(text, width)
    )


def fit(row: Iterable[Span], width: int, ellipsis: bool = True) -> Row:
    result: Row = []
    for span in row:
        text = span.text if span.text.isprintable() else printable(span.text).replace("\n", " ")
        size = cell_len(text)
        if size > width:
            cut = clipped(text, width) if ellipsis else set_cell_size(text, max(0, width))
            return [*result, span._replace(text=cut)]
        result.append(span if text is span.text else span._replace(text=text))
        width -= size
    return [*result, Span(" " * width)] if width > 0 else result


def after(row: Row, cells: int) -> Row:
    """What is left of a row once its first cells are taken away."""
    for index, span in enumerate(row):
        size = cell_len(span.text)
        if size > cells:
            tail = set_cell_size(span.text[::-1], size - cells)[::-1]
            return [span._replace(text=tail), *row[index + 1 :]]
        cells -= size
    return []


def spread(left: Row, right: Row, width: int) -> Row:
    """The right part keeps its room, and the left gives way."""
    room = min(width_of(right), width)
    return fit(left, width - room) + fit(right, room)


def centred(row: Row, width: int) -> Row:
    return [Span(" " * max(0, (width - width_of(row)) // 2)), *row]


def clickable(row: Row, key: str) -> Row:
    return [span if span.key else span._replace(key=key) for span in row]


@lru_cache(maxsize=1024)
def wrap(text: str, width: int) -> tuple[str, ...]:
    lines = []
    width = max(2, width)
    for paragraph in printable(text).split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if cell_len(line) + cell_len(word) <= width:
                line += word + " "
                continue
            *whole, last = chop_cells(word, width) or [""]
            lines += [line.rstrip()] * bool(line.strip()) + whole
            line = last + " "
        lines.append(line.rstrip())
    return tuple(lines)


def paragraph(text: str, width: int, tone: str = "text") -> list[Row]:
    return [[Span(line, tone)] for line in wrap(text, width)] if text else []


def flowed(pieces: Iterable[Row], width: int, gap: str = "  ") -> list[Row]:
    """Pieces side by side, on as many rows as they need."""
    rows: list[Row] = []
    for piece in pieces:
        if rows and width_of(rows[-1]) + len(gap) + width_of(piece) <= width:
            rows[-1] += [Span(gap, "faint"), *piece]
        else:
            rows.append(list(piece))
    return rows


def as_many_as_fit(pieces: Iterable[Row], width: int, gap: str = " ") -> Row:
    """Whole pieces on one row, and an ellipsis for any that were left out."""
    first, *more = flowed(pieces, width, gap) or [[]]
    return [*first, Span(" …", "faint")] if more and width_of(first) + 2 <= width else first


_KEY_NAMES = {"escape": "Esc", "enter": "Enter", "tab": "Tab", "delete": "Del"}


def hint(key: str, label: str) -> Row:
    return [Span(_KEY_NAMES.get(key, key), "key", key), Span(f" {label}", "faint", key)]


def bar(share: float, width: int, tone: str) -> Row:
    """Anything left shows, and so does anything missing."""
    full = min(width, max(round(share * width), share > 0))
    full -= full == width and share < 1 and width > 1
    return [Span("▆" * full, tone), Span("▁" * (width - full), "track")]


def window(rows: Sequence[Row], height: int, focus: int) -> list[Row]:
    """The rows around one of them, with a word on what is out of sight."""
    if len(rows) <= height:
        return list(rows)
    top = max(0, min(focus - height // 2, len(rows) - height))
    shown = list(rows[top : top + height])
    if top and height > 2:
        shown[0] = [Span(f"  ↑ {top + 1} more", "faint", "up")]
    if (below := len(rows) - top - height) and height > 2:
        shown[-1] = [Span(f"  ↓ {below + 1} more", "faint", "down")]
    return shown


class Frame(NamedTuple):
    title: str
    rows: Sequence[Row]
    status: Row = []
    tone: str = "border"
    foot: Row = []


def framed(frame: Frame, width: int, height: int) -> list[Row]:
    inner, tone = max(0, width - 2), frame.tone

    def edge(corners: str, left: Row, right: Row) -> Row:
        left = [Span(" "), *left, Span(" ")] if left else []
        right = [Span(" "), *right, Span(" ")] if right else []
        right = right if width_of(right) + min(width_of(left), 12) <= inner else []
        gap = inner - width_of(left) - width_of(right)
        middle = spread([*left, Span("─" * max(0, gap), tone)], right, inner)
        return [Span(corners[0], tone), *middle, Span(corners[1], tone)]

    side = Span("│", tone)
    body = [*frame.rows[: max(0, height - 2)], *([[]] * (height - 2 - len(frame.rows)))]
    title = [Span(frame.title, "alarm" if tone == "bad" else "title")] if frame.title else []
    return [
        edge("╭╮", title, frame.status),
        *([side, *fit(row, inner), side] for row in body),
        edge("╰╯", frame.foot, []),
    ][:height]


def beside(*columns: list[Row]) -> list[Row]:
    return [[span for row in rows for span in row] for rows in zip(*columns, strict=True)]


def inset(rows: Iterable[Row]) -> list[Row]:
    return [[Span(" "), *row] for row in rows]
