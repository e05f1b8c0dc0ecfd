"""A saved game, to read: the state at any entry, and the story that leads to it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import msgspec

from crawl_tui.content.campaign import Content
from crawl_tui.engine.core.play import Line, Roll
from crawl_tui.engine.state import State
from crawl_tui.games import entries, library
from crawl_tui.games.entries import Cursor
from crawl_tui.journal.difference import Plain, backwards, forwards
from crawl_tui.journal.layout import SaveError
from crawl_tui.journal.reader import Journal

T = TypeVar("T")
# Past this many entries, starting from a checkpoint is quicker than walking.
NEAR = 100


class Moment(msgspec.Struct):
    """The game as it stood after an entry. Nothing in it is ever modified."""

    entry: int
    cursor: Cursor
    state: State
    content: Content
    plain: Plain


class Save:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.path = journal.path
        self.name = library.name_of(journal.path)
        self._contents: dict[tuple[int, int], Content] = {}
        seed = journal.header.get("seed")
        if not isinstance(seed, int):
            raise SaveError(f"{self.path} is damaged: its first lines give no seed.")
        self.seed = seed
        self.now = self._moment(journal.last, journal.state_at(journal.last))

    def refresh(self) -> bool:
        """Catch up with whoever is writing; say whether anything was new."""
        if not self.journal.refresh():
            return False
        self.now = self.at(self.journal.last)
        return True

    def at(self, number: int, near: Moment | None = None) -> Moment:
        near = near or self.now
        if number == near.entry:
            return near
        if abs(number - near.entry) > NEAR or not 0 <= number <= self.journal.last:
            return self._moment(number, self.journal.state_at(number))
        plain = near.plain
        for at in range(near.entry + 1, number + 1):
            plain = self._fitting(at, lambda entry, now=plain: forwards(now, entry))
        for at in range(near.entry, number, -1):
            plain = self._fitting(at, lambda entry, now=plain: backwards(now, entry))
        return self._moment(number, plain)

    def story(self, head: int) -> Iterator[int]:
        """The entries in force, from `head` back to the first. What was undone is not here."""
        while head > 0:
            yield head
            after = self.journal.entry(head).get("after")
            if not isinstance(after, int) or not 0 <= after < head:
                raise self.journal.damaged(head, "it names no entry before it")
            head = after
        yield 0

    def log(self, number: int) -> list[Line]:
        return self._fitting(
            number, lambda entry: msgspec.convert(entry.get("log", []), list[Line])
        )

    def rolls(self, number: int) -> list[Roll]:
        return self._fitting(number, lambda e: msgspec.convert(e.get("rolls", []), list[Roll]))

    def _moment(self, number: int, plain: Plain) -> Moment:
        state = self._fitting(number, lambda _: _whole(msgspec.convert(plain, State)))
        cursor = entries.cursor_at(number, self.journal.entry(number))
        return Moment(number, cursor, state, self._content(state), plain)

    def _content(self, state: State) -> Content:
        key = state.rules_at, state.campaign_at
        if key not in self._contents:
            rules = self._fitting(state.rules_at, entries.rules_in)
            campaign = self._fitting(state.campaign_at, entries.campaign_in)
            self._contents = dict(list(self._contents.items())[-2:])
            self._contents[key] = Content(rules, campaign)
        return self._contents[key]

    def _fitting(self, number: int, read: Callable[..., T]) -> T:
        """Valid TOML can still be no valid entry."""
        try:
            return read(self.journal.entry(number))
        except (msgspec.MsgspecError, KeyError, TypeError) as error:
            raise self.journal.damaged(number, f"entry {number} makes no sense: {error}") from None


def _whole(state: State) -> State:
    for group in (state.active, *(character.group for character in state.everyone())):
        if group not in state.groups:
            raise KeyError(group)
    return state


def read(path: Path) -> Save:
    journal = Journal(path)
    journal.verify()
    return Save(journal)
