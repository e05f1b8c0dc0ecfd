"""Grids laid out in some other way, turned into a header over a row for each result."""

import re

from crawl_tui.importers.common.findings import Findings
from crawl_tui.importers.grids import headers
from crawl_tui.importers.grids.faces import is_a_run, read_faces

Cells = list[list[str]]
_PLAIN_DIE = re.compile(r"1?d([0-9]{1,2})")


def reshaped(rows: Cells, found: Findings) -> Cells:
    if not rows or len(rows[0]) < 3:
        return rows
    return _turned_upright(rows) or _on_one_die(rows, found) or _with_levels_named(rows)


def _counts_up(cells: list[str]) -> bool:
    faces = [span for span in map(read_faces, cells) if span]
    return len(faces) == len(cells) and is_a_run(faces)


def _turned_upright(rows: Cells) -> Cells:
    """A short table can have its faces along the top, and its results under them."""
    has_die = headers.is_die(rows[0][0])
    # After a die in the corner, each row is a table, unless faces run down the side as well.
    words = [row[0] for row in rows[1:]] if has_die else rows[-1]
    if len(rows) < 2 or (len(rows) > 2 and not has_die) or any(map(read_faces, words)):
        return []
    if not _counts_up(rows[0][1:] if has_die else rows[0]):
        return []
    return [list(column) for column in zip(*rows, strict=True)]


def _on_one_die(rows: Cells, found: Findings) -> Cells:
    """Where a first die picks a group and a second a row in it, one larger die does both."""
    dice = [_PLAIN_DIE.fullmatch(headers.dice_in(cell)) for cell in rows[0][:2]]
    if not (dice[0] and dice[1] and all(map(headers.is_die, rows[0][:2]))):
        return []
    groups, sides = int(dice[0][1]), int(dice[1][1])
    result, group = [[f"d{groups * sides}", *rows[0][2:]]], None
    for first, second, *rest in rows[1:]:
        group, faces = read_faces(first) if first else group, read_faces(second)
        if not (group and faces and 1 <= group[0] <= group[1] <= groups and faces[1] <= sides):
            return []
        for before in range((group[0] - 1) * sides, group[1] * sides, sides):
            result.append([f"{before + faces[0]}-{before + faces[1]}", *rest])
    seconds = [row[1] for row in rows[1:]]
    if len(set(seconds)) == len(seconds):
        return []
    found.warn(f"A table for a d{groups} and then a d{sides} is rolled on one {result[0][0]}.")
    return [result[0], *sorted(result[1:], key=lambda row: read_faces(row[0]) or (0, 0))]


def _with_levels_named(rows: Cells) -> Cells:
    """Under "Monster, 1, 2, 3" the numbers are levels, and must not be taken for faces."""
    for n, row in enumerate(rows[:3]):
        if not any(map(read_faces, row)):
            continue
        if not read_faces(row[0]) and _counts_up(row[1:]) and row[1].startswith("1"):
            over = next((cell for cell in rows[n - 1][1:] if cell), "") if n else ""
            row[1:] = [f"{over or 'Column'} {cell}" for cell in row[1:]]
        break
    return rows
