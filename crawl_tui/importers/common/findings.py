"""What a reader has found in a file so far. Every format fills in the same record."""

from dataclasses import dataclass, field
from typing import TypeVar

import msgspec

from crawl_tui.content.campaign import Sheet
from crawl_tui.content.site import Site
from crawl_tui.content.tables import Row
from crawl_tui.errors import CrawlError

T = TypeVar("T")


@dataclass
class Draft:
    """A table as it was written.

    It takes the first of `names` that is its own, and links can use any of them or of `ids`.
    """

    names: list[str]
    dice: str = ""
    rows: list[Row] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


@dataclass
class Findings:
    """`name` is the file's, until the content gives a better one."""

    name: str
    about: str = ""
    site: Site | None = None
    rooms: list[str] = field(default_factory=list)
    tables: list[Draft] = field(default_factory=list)
    party: list[Sheet] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def warn(self, text: str) -> None:
        self.warnings.append(text)

    def add_site(self, site: Site, rooms: list[str]) -> None:
        """`rooms` are the ids of those that are not passages."""
        self.site, self.rooms = site, rooms


def shaped(data: object, shape: type[T], kind: str) -> T:
    """Another tool's JSON as typed data."""
    try:
        return msgspec.convert(data, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise CrawlError(f"it looks like a {kind}, but is damaged: {error}.") from None
