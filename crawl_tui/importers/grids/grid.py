"""Rows of cells, from a spreadsheet or a Markdown table: finding the header and the die."""

from dataclasses import dataclass, field
from itertools import pairwise

from crawl_tui.errors import CrawlError
from crawl_tui.importers.common.findings import Findings
from crawl_tui.importers.grids import headers
from crawl_tui.importers.grids.cells import is_blank
from crawl_tui.importers.grids.faces import (
    can_begin,
    follows,
    is_a_run,
    is_date,
    read_column,
    read_faces,
)
from crawl_tui.importers.grids.reshaping import Cells, reshaped

MOST_COLUMNS = 200
MOST_CELLS = 200_000


@dataclass
class Grid:
    """One table's worth. `dice` are the columns of faces, and `above` any lines over the header."""

    header: list[str]
    rows: Cells
    dice: list[int]
    above: list[str] = field(default_factory=list)

    def column(self, n: int) -> list[str]:
        return [row[n] for row in self.rows]


def squared(rows: Cells) -> Cells:
    """Rows of one length, with no row or column that is empty."""
    rows = [row for row in rows if any(row)]
    used = sorted({n for row in rows for n, cell in enumerate(row) if cell})
    if len(used) > MOST_COLUMNS or len(used) * len(rows) > MOST_CELLS:
        raise CrawlError(f"a table has {MOST_COLUMNS} columns and {MOST_CELLS:,} cells at most.")
    return [[row[n] if n < len(row) else "" for n in used] for row in rows]


def has_faces(cell: str) -> bool:
    return bool(read_faces(cell)) or is_date(cell)


def grids(rows: Cells, headed: bool, found: Findings) -> list[Grid]:
    """A sheet can hold several tables, one under another. If `headed`, it has a header for sure."""
    parts = map(squared, _parts(reshaped(squared(rows), found)))
    return [_with_dice(part) or _without_dice(part, headed) for part in parts]


def _parts(rows: Cells) -> list[Cells]:
    """A new table begins where the numbers start again, with the lines that lead up to it."""
    for n in range(min(3, len(rows[0])) if rows else 0):
        column = read_column([row[n] for row in rows])[0]
        numbered = [(at, faces) for at, faces in enumerate(column) if faces]
        runs, starts = [[faces] for _, faces in numbered[:1]], [0]
        for (last, before), (at, faces) in pairwise(numbered):
            if can_begin(faces) and faces[0] < before[0] and len(runs[-1]) > 1:
                runs.append([])
                starts.append(last + 1 if at - last <= 4 else at - 2)
            runs[-1].append(faces)
        if len(runs) > 1 and all(map(is_a_run, runs)):
            return [rows[start:end] for start, end in pairwise([*starts, len(rows)])]
        if len(runs) == 1 and is_a_run(runs[0]):
            break
    return [rows] if rows else []


def _with_dice(rows: Cells) -> Grid | None:
    """The header is the last row before the numbers begin."""
    width = len(rows[0])
    start = next((n for n, row in enumerate(rows) if _is_data(row, rows[n + 1 : n + 2])), None)
    if start is None or width < 2:
        return None
    above = rows[:start]
    named = [n for n, row in enumerate(above) if any(map(headers.is_die, row))]
    # In "Rats, 2d4" over "Ogre, 1" the dice are a number appearing, and no header.
    counted = any(map(headers.is_quantity, above[0][1:])) if above else False
    if named and named[-1] and (counted or len(named) > 1) and not has_faces(rows[start][0]):
        return None
    wide = [n for n, row in enumerate(above) if sum(map(bool, row)) > 1 or not row[0]]
    if (at := max(named or wide, default=None)) is None:
        grid = Grid([""] * width, rows[start:], [], _lines(above))
    else:
        grid = Grid(above[at], rows[at + 1 :], [], _lines(above[:at]))
    grid.rows = [row for row in grid.rows if row != grid.header]
    for n in range(width):
        if _is_die(grid, n):
            grid.dice.append(n)
    return grid if 0 < len(grid.dice) < width else None


def _is_data(row: list[str], following: Cells) -> bool:
    """A title or a date over the header can hold a number too, but then a header comes next."""
    if any(map(headers.is_die, row)) and not any(map(has_faces, row)):
        return False
    heads = any(headers.is_die(c) for row in following if not any(map(has_faces, row)) for c in row)
    return any(map(has_faces, row)) and not heads


def _is_die(grid: Grid, n: int) -> bool:
    header, cells = grid.header[n], grid.column(n)
    column = [faces for faces in read_column(cells)[0] if faces]
    filled = sum(not is_blank(cell) for cell in cells)
    numbered = sum(map(has_faces, cells))
    if not column or numbered < 0.5 * filled or headers.is_measure(header):
        return False
    rising = all(one[0] < other[0] for one, other in pairwise(column))
    ranges = any(low < high for low, high in column)
    if n and len(column) == 1 and not ranges:
        return False
    if headers.is_die(header) and (rising or not grid.dice or is_a_run(column)):
        return True
    if not grid.dice:
        # "Uses: 1, 2, 3" is no die, unless it stands among columns of ranges.
        if n and header and not (headers.may_be_die(header) or _has_ranges(grid)):
            return False
        in_order = rising and can_begin(column[0]) and len(column) > 1
        distinct = len({low for low, _ in column}) == len(column)
        sure = is_a_run(column) or (distinct and is_a_run(sorted(column)))
        return sure or (in_order and (n == 0 or headers.may_be_die(header)))
    first = grid.dice[0]
    adjoins = n == grid.dice[-1] + 1
    if header == grid.header[first] and rising and not (adjoins and first):
        before = [faces for faces in read_column(grid.column(grid.dice[-1]))[0] if faces]
        return not adjoins and (follows(before[-1], column[0]) or is_a_run(column))
    # Creatures down the side, or ranges for each level in front of them.
    beside = adjoins and (first > 0 or ranges) and not headers.is_quantity(header)
    whole = len(column) == 1 and ranges and can_begin(column[0])
    return beside and (whole or (rising and is_a_run(column)))


def _has_ranges(grid: Grid) -> bool:
    faces = (read_faces(cell) for row in grid.rows for cell in row)
    return any(span[0] < span[1] for span in faces if span)


def _without_dice(rows: Cells, headed: bool) -> Grid:
    at = next((n for n, row in enumerate(rows[:10]) if sum(map(bool, row)) > 1), 0)
    amounts = any(headers.is_die(cell) and headers.dice_in(cell) for cell in rows[at][1:])
    if headed or (len(rows[0]) > 1 and not amounts):
        return Grid(rows[at], rows[at + 1 :], [], _lines(rows[:at]))
    return Grid([""] * len(rows[0]), rows, [])


def _lines(rows: Cells) -> list[str]:
    return [" ".join(filter(None, row)).lstrip("# ") for row in rows]
