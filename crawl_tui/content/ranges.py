"""The faces of a table's row, as people write them: 01, 2-10, 96–00, 16+."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from crawl_tui.content.parts import Ranged
from crawl_tui.dice.notation import parse
from crawl_tui.dice.odds import odds
from crawl_tui.patterns import lazy

OPEN_END = 1_000_000
_FACE = r"[-−–]?[0-9]{1,6}"
_RANGE = lazy(rf"({_FACE})(?:\s*(?:[-‐‑‒–—−]+?|to)\s*({_FACE})|\s*(\+))?")


def read_range(text: str) -> tuple[int, int] | None:
    found = _RANGE.fullmatch(text.strip())
    if not found:
        return None
    low = _face(found[1])
    # "3--5" is a typist's dash, and "-5--3" a range below 0.
    upper = found[2].lstrip("-−–") if found[2] and low >= 0 else found[2]
    if found[1] == "00" and found[2] and found[2] != "00":
        low = 0
    high = OPEN_END if found[3] else _face(upper or found[1])
    return (low, high) if low <= high else None


def _face(digits: str) -> int:
    if not digits[0].isdecimal():
        return -int(digits[1:])
    return 10 ** len(digits) if len(digits) > 1 and not int(digits) else int(digits)


def shown_range(low: int, high: int) -> str:
    if high == OPEN_END:
        return f"{low}+"
    if low == high:
        return str(low)
    return f"{low} to {high}" if low < 0 else f"{low}-{high}"


def shown_faces(faces: Iterable[int]) -> str:
    """Faces in runs: "3, 7-9"."""
    runs: list[list[int]] = []
    for face in sorted(faces):
        if runs and runs[-1][1] == face - 1:
            runs[-1][1] = face
        else:
            runs.append([face, face])
    return ", ".join(shown_range(low, high) for low, high in runs)


def dice_for(rows: Iterable[Ranged]) -> str:
    """The dice that a table with these rows most likely means."""
    faces = [face for row in rows for face in (row.low, row.high) if face != OPEN_END]
    low, high = min(faces), max(faces)
    if (low, high) == (11, 66) and all(1 <= face % 10 <= 6 for face in faces):
        return "d66"
    if 1 < low <= 4 and high % low == 0 and high // low in (4, 6, 8, 10, 12):
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}" + (f"{low - 1:+}" if low != 1 else "")


def gaps_and_overlaps(dice: str, rows: Iterable[Ranged]) -> tuple[list[int], list[int]]:
    """The totals of the dice that have no row, and those that have several."""
    rows = list(rows)
    lows, highs = sorted(row.low for row in rows), sorted(row.high for row in rows)
    found = {t: bisect_right(lows, t) - bisect_left(highs, t) for t in odds(parse(dice))}
    return [t for t, n in found.items() if n < 1], [t for t, n in found.items() if n > 1]
