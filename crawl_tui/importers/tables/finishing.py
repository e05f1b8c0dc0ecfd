"""From tables as they were written to tables that can be rolled: names, dice and links."""

import re
from collections import Counter

from crawl_tui.content.parts import DEEPEST_TABLE
from crawl_tui.content.ranges import OPEN_END, dice_for, gaps_and_overlaps, shown_faces, shown_range
from crawl_tui.content.row_text import LINK
from crawl_tui.content.rules import RuleSet
from crawl_tui.content.tables import Row, Table
from crawl_tui.dice.notation import STANDARD_SIDES, DiceError, parse
from crawl_tui.errors import CrawlError
from crawl_tui.importers.common.findings import Draft, Findings
from crawl_tui.importers.common.naming import Names, clipped, quoted, some
from crawl_tui.words import fold

MOST_ROWS = 100_000
MOST_TABLES = 2_000
# What all of a file's dice may add up to in faces, since each face is checked for a row.
_MOST_FACES = 500_000


def finished(found: Findings, rules: RuleSet) -> dict[str, Table]:
    drafts = [draft for draft in found.tables if draft.rows]
    if len(drafts) > MOST_TABLES or sum(len(draft.rows) for draft in drafts) > MOST_ROWS:
        raise CrawlError(f"an import has {MOST_TABLES:,} tables and {MOST_ROWS:,} rows at most.")
    tables: dict[str, Table] = {}
    aliases: dict[str, str] = {}
    faces = 0
    for name, draft in zip(_names(drafts, found, rules), drafts, strict=True):
        try:
            tables[name], totals = _table(draft)
        except DiceError as error:
            found.warn(f"{name}: it was left out. {error}")
            continue
        if (faces := faces + totals) > _MOST_FACES:
            raise CrawlError(f"the tables' dice have over {_MOST_FACES:,} faces in all.")
        found.warnings += [f"{name}: {doubt}" for doubt in draft.doubts]
        for alias in (*draft.ids, *draft.names):
            aliases.setdefault(fold(alias), name)
    _link(tables, aliases, found)
    _break_circles(tables, found)
    return tables


def _names(drafts: list[Draft], found: Findings, rules: RuleSet) -> list[str]:
    wanted = [
        [name for written in draft.names if (name := clipped(re.sub(r"[\[\]|]", "", written)))]
        for draft in drafts
    ]
    uses = Counter(name for names in wanted for name in set(map(fold, names)))
    taken, result = Names(rules.tables), []
    for names in wanted:
        own = (name for name in names if uses[fold(name)] == 1)
        name = next(own, names[0] if names else re.sub(r"[\[\]|]", "", found.name))
        result.append(taken.fresh(name))
        if fold(name) in map(fold, rules.tables):
            found.warn(f'The rule set has a table called "{name}", so yours is "{result[-1]}".')
    return result


def _table(draft: Draft) -> tuple[Table, int]:
    """The table, and how many totals its dice have."""
    rows = sorted(draft.rows, key=lambda row: (row.low, row.high))
    dice = _stated_dice(draft, rows) or _guessed_dice(draft, rows)
    totals = gaps_and_overlaps(dice, [])[0]
    gaps, overlaps = gaps_and_overlaps(dice, rows)
    if gaps:
        faces = clipped(shown_faces(gaps))
        draft.doubts.append(f"{dice} can roll {faces}, which has no row and is rolled again.")
    if overlaps:
        faces = clipped(shown_faces(overlaps))
        draft.doubts.append(f"{faces} has more than one row, and all of them apply.")
    low, high = min(totals), max(totals)
    beyond = [shown_range(r.low, r.high) for r in rows if r.high < low or r.low > high]
    if beyond:
        draft.doubts.append(f"{dice} never rolls {some(beyond)}.")
    return Table(rows, dice, gaps=bool(gaps or overlaps)), len(totals)


def _stated_dice(draft: Draft, rows: list[Row]) -> str:
    if not draft.dice:
        return ""
    try:
        dice = re.sub(r"(?<![0-9])d(?!66\b)", "1d", parse(draft.dice).text.replace("d%", "d100"))
        totals = gaps_and_overlaps(dice, [])[0]
        span = min(row.low for row in rows), max(row.high for row in rows)
        if span == (0, max(totals) - 1) and min(totals) == 1:
            dice += "-1"
        if len(gaps_and_overlaps(dice, rows)[0]) < len(totals):
            return dice
    except DiceError:
        pass
    draft.doubts.append(f"its dice, {quoted(draft.dice)}, can't be used for these rows.")
    return ""


def _guessed_dice(draft: Draft, rows: list[Row]) -> str:
    dice, top = dice_for(rows), max(row.low for row in rows)
    open_ended = any(row.high == OPEN_END for row in rows)
    if open_ended and rows[0].low == 1:
        dice = f"1d{next((sides for sides in STANDARD_SIDES if sides >= top), top)}"
    dice = parse(dice).text
    if draft.dice or open_ended or rows[0].low != 1:
        draft.doubts.append(f"going by its rows, it is rolled with {dice}.")
    return dice


def _link(tables: dict[str, Table], aliases: dict[str, str], found: Findings) -> None:
    """A link is written [[target|label]]. One to a table that is not here becomes its label."""
    missing: dict[str, None] = {}

    def linked(link: re.Match[str]) -> str:
        target, _, label = link[1].partition("|")
        if name := aliases.get(fold(target)) or aliases.get(fold(label)):
            return f"[[{name}]]"
        missing[quoted(label or target)] = None
        return f"(roll on {label or target})"

    for name, table in tables.items():
        for row in table.rows:
            row.text = LINK.sub(linked, row.text)
        if missing:
            others = some(list(missing))
            found.warn(f"{name}: it rolls on {others}, not in this file, so that stays as words.")
            missing.clear()


def _break_circles(tables: dict[str, Table], found: Findings) -> None:
    links = {
        name: {frozenset(LINK.findall(row.text)) for row in table.rows}
        for name, table in tables.items()
    }
    ending: set[str] = set()
    for _ in range(DEEPEST_TABLE - 1):
        ending |= {name for name, rows in links.items() if any(row <= ending for row in rows)}
    for name in tables:
        if name not in ending:
            found.warn(f"{name}: its rolls on other tables would never end, and stay as words.")
            for row in tables[name].rows:
                row.text = LINK.sub(r"(roll on \1)", row.text)
