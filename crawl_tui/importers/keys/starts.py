"""Where each room of a key begins.

A key keeps to one way of starting a room, so the style is found whose numbers run through it.
"""

import re
from collections import defaultdict
from typing import NamedTuple

from crawl_tui.importers.common.outline import Outline
from crawl_tui.importers.grids import headers
from crawl_tui.importers.grids.cells import cell_text
from crawl_tui.importers.tables.document import TABLE_TITLE

NUMBER = r"(?:[A-Z]{1,3}[-.]?|[0-9]{1,2}[-.])?[0-9]{1,4}[a-zA-Z]?"
WORD = r"(?i:room|area|location|chamber|cave|hex)[ _-]?#?"
_MARK = r"(?:[.:)\]]+(?![0-9])| ?[-–—]+ | ?[–—]| ?\|)"
_TITLED = re.compile(
    rf"(?P<word>{WORD})?[#§(\[]?(?P<number>{NUMBER})(?:(?P<mark>{_MARK})| |$) *(?P<rest>.*)"
)
_BEHIND = re.compile(rf"(?P<rest>[^()]+?) [(\[](?P<word>{WORD})?#?(?P<number>{NUMBER})[)\]]")
_BOLD = re.compile(r"(?:[-*+] )?(\*\*|__)(?P<bold>[^*_]{1,120})\1(?P<after>.*)")
_RUN_IN_TITLE = re.compile(
    r"\*\*(?P<bold>[^*]{1,60}?)[.:]?\*\*[.:]?"
    r"|(?P<words>[A-Z][\w'’-]*(?:,? (?:[A-Z(][\w'’)-]*|of|the|and|to|in|with|&)){0,7})"
    r"(?:[.:](?= |$)|$| [-–—](?= ))"
)
_LEVEL = re.compile(
    r"(?i)\b(?:level|floor|deck|tier)[ _-]*([0-9]{1,2}|one|two|three|four|five|[IVX]{1,4})\b"
    r"|\b(first|second|third|fourth|fifth|1st|2nd|3rd|[4-9]th) (?:level|floor)"
)
_LEVELS = (
    "one first 1st i",
    "two second 2nd ii",
    "three third 3rd iii",
    "four fourth iv",
    "five fifth v",
)


class Start(NamedTuple):
    """`rank` is its heading's, or 0. `text` is what of the room's text stands on this line."""

    line: int
    number: str
    title: str = ""
    text: str = ""
    rank: int = 0
    part: int = 0
    # Whether it says "Room" or "Area".
    worded: bool = False

    @property
    def series(self) -> str:
        return _parts(self.number)[0]

    @property
    def place(self) -> int:
        return _parts(self.number)[1]

    @property
    def letter(self) -> str:
        return _parts(self.number)[2]


def _parts(number: str) -> tuple[str, int, str]:
    found = re.fullmatch(r"(.*?)([0-9]+)([a-zA-Z]?)", number)
    assert found
    return found[1], int(found[2]), found[3]


def plain_number(number: str) -> str:
    series, place, letter = _parts(number)
    return f"{series}{place}{letter}"


def level_in(text: str) -> int | None:
    found = _LEVEL.search(text[:200])
    if not found:
        return None
    word = (found[1] or found[2]).lower()
    spelt = (n for n, words in enumerate(_LEVELS, 1) if word in words.split())
    digits = re.match("[0-9]+", word)
    return int(digits[0]) if digits else next(spelt, None)


def titled(text: str, line: int = 0) -> Start | None:
    """From a heading, or a file's name."""
    found = _TITLED.fullmatch(text) or _BEHIND.fullmatch(text)
    if not found or (
        re.fullmatch(r"[0-9]*[dD][0-9]+", found["number"]) and found["number"][0] != "D"
    ):
        return None
    title = found["rest"].strip(" .:-–—")
    # "Area 2: 16-32" is a zone, and "8 orcs" are no room.
    unmarked = not found["word"] and not found.groupdict().get("mark", ".")
    if re.fullmatch(r"\(?[0-9]+ ?[-–] ?[0-9]+\)?", title) or (unmarked and title[:1].islower()):
        return None
    return Start(line, plain_number(found["number"]), title, worded=bool(found["word"]))


def divides(note: Outline, n: int) -> bool:
    """Whether the line heads a part of the key. Plain text has capitals for that."""
    line = note.lines[n].strip()
    if n in note.headings or n in note.unread or not 3 < len(line) < 60:
        return n in note.headings
    shouted = bool(
        re.fullmatch(r"(?:[A-Z]\. )?[A-Z]{2}[A-Z'’ ,:-]*(?: [0-9]{1,2})?(?:[A-Z'’ :-]*)", line)
    )
    levelled = re.match(r"(?i)[!\[*_ ]*(?:dungeon )?(?:level|floor) \w+\W*(?:$|[-–—:(])", line)
    return (shouted and not re.search(r"\b(?:HP|AC|HD|XP|ML)\b", line)) or bool(levelled)


def by_style(note: Outline) -> dict[str, list[Start]]:
    """For each way of starting a room, the starts whose numbers follow on."""
    styles: dict[str, list[Start]] = defaultdict(list)
    for n, line in enumerate(note.lines):
        if heading := note.headings.get(n):
            if start := titled(cell_text(heading.text), n):
                styles[f"heading {heading.rank}"].append(start._replace(rank=heading.rank))
        elif n not in note.unread and (found := _run_in(line.strip("\ufeff "), n)):
            for style in found[0]:
                styles[style].append(found[1])
    dividers = [n for n in range(len(note.lines)) if divides(note, n)]
    return {style: _chain(note, starts, dividers) for style, starts in styles.items()}


def _run_in(line: str, n: int) -> tuple[list[str], Start] | None:
    if bold := _BOLD.fullmatch(line):
        start = titled(bold["bold"].strip(), n)
        if not start:
            return None
        text = bold["after"].lstrip(" .:-–—")
        return ["bold"], start._replace(text=text) if start.title else _with_title(start, text)
    found = _TITLED.fullmatch(line[:5000]) if line[:1] not in "#([" else None
    if not found or (not found["mark"] and not (found["word"] or found["rest"][:3].isupper())):
        return None
    if (found["rest"][:1].islower() and not found["mark"]) or re.fullmatch(
        "[dD][0-9]+", found["number"]
    ):
        return None
    start = Start(n, plain_number(found["number"]), worded=bool(found["word"]))
    start = _with_title(start, line[found.start("rest") :])
    if start.worded:
        return ["worded"], start
    # Among rooms with titles in bold, one may run on into its sentence.
    stressed = start.text.startswith("**") and start.text[2:3].isupper()
    return ["plain", "titled"] if start.title or stressed else ["plain"], start


def _with_title(start: Start, text: str) -> Start:
    title = _RUN_IN_TITLE.match(text)
    # "**3 orcs** guard it" begins with no title, but a colon or a full stop ends one.
    runs_on = title and title["bold"] and title[0].rstrip("*")[-1] not in ".:"
    if not title or (runs_on and text[title.end() :].lstrip()[:1].islower()):
        return start._replace(text=text)
    return start._replace(title=title["bold"] or title["words"], text=text[title.end() :].strip())


def _chain(note: Outline, starts: list[Start], dividers: list[int]) -> list[Start]:
    """Numbers can begin again under a heading. A list inside a room is passed over."""
    chain: list[Start] = []
    last: dict[str, Start] = {}
    part, listed, at = 0, None, 0
    numbers = [_parts(start.number) for start in starts]
    for n, start in enumerate(starts):
        ahead = [place for series, place, _ in numbers[n + 1 : n + 30] if series == numbers[n][0]]
        before, between = last.get(start.series), []
        while at < len(dividers) and dividers[at] < start.line:
            at += 1
        if before:
            between = [line for line in dividers[max(0, at - 5) : at] if line > before.line]
        follows = before is not None and start.place == before.place + 1
        goes_on = listed and listed.place + 1 == start.place and start.line - listed.line < 8
        if (goes_on and (not follows or start.place in ahead[:12])) or _opens_a_table(note, start):
            listed = start
            continue
        if before and start.place == before.place and start.letter:
            if before.letter and start.letter > before.letter:
                chain.append(start._replace(part=part))
            continue
        if before and start.place <= before.place:
            if not any(_outranks(note, line, start) for line in between):
                listed = start
                continue
            part, last = part + 1, {}
        elif before and any(before.place < place < start.place for place in ahead[:2]):
            continue
        listed, last[start.series] = None, start
        chain.append(start._replace(part=part))
    return chain


def _outranks(note: Outline, line: int, start: Start) -> bool:
    heading = note.headings.get(line)
    if start.rank and heading and heading.rank < start.rank:
        return True
    return level_in(note.lines[line]) is not None or (
        not start.rank and start.place == 1 and bool(start.title)
    )


def _opens_a_table(note: Outline, start: Start) -> bool:
    if start.rank or start.place > 2 or start.worded:
        return False
    above = [line for line in note.lines[max(0, start.line - 3) : start.line] if line.strip()][-1:]
    titles = (line for line in above if len(line) < 80 or line.rstrip().endswith(":"))
    return any(headers.dice_in(line) or TABLE_TITLE.search(line) for line in titles)
