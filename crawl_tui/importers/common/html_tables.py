"""HTML tables inside a note, rewritten as the pipe tables that the readers know."""

import re
from html.parser import HTMLParser

_OPENS, _CLOSES = re.compile(r"<table\b", re.IGNORECASE), re.compile(r"</table>", re.IGNORECASE)


class _Cells(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[list[str]]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr" or not self.rows:
            self.rows.append([])
        if tag in ("td", "th"):
            self.rows[-1].append([])
        elif tag in ("br", "p", "li"):
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if self.rows and self.rows[-1]:
            self.rows[-1][-1].append(data)


def with_pipe_tables(text: str) -> str:
    pieces, at = [], 0
    while (opens := _OPENS.search(text, at)) and (closes := _CLOSES.search(text, opens.end())):
        pieces += [text[at : opens.start()], _piped(text[opens.start() : closes.end()])]
        at = closes.end()
    return "".join([*pieces, text[at:]])


def _piped(table: str) -> str:
    cells = _Cells()
    cells.feed(table.replace("<![", "&lt;!["))
    cells.close()
    rows = [
        [" ".join("".join(cell).replace("|", "/").split()) for cell in row] for row in cells.rows
    ]
    lines = [f"| {' | '.join(row)} |" for row in rows if row]
    if not lines:
        return table
    ruler = "|---" * max(map(len, rows)) + "|"
    return "\n".join(["", lines[0], ruler, *lines[1:], ""])
