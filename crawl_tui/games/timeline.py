"""The whole game in outline, from a scan of the save's bytes: parsing it all would take minutes."""

import re
from array import array
from bisect import bisect_right
from datetime import date, datetime, timedelta

from crawl_tui.games.save import Save
from crawl_tui.progress import Work
from crawl_tui.words import fold

# A longer pause than this ends a session of play.
BREAK = timedelta(hours=3)

_HEAD = re.compile(
    rb"\n\[entry\.([0-9]+)\]\r?\n(?:check.*\n)*at = ([-0-9:+ TZ.]+)\r?\n"
    rb'pulse = "([0-9]{1,15}) ([0-3]) ([0-9]{1,2}|100) ?([a-zA-Z]*)"\r?\n'
    rb"(?:did = .*\n)?(?:after = ([0-9]{1,9}))?"
)
_END = re.compile(r"\n\[entry\.([0-9]+)\.end\]")
_TEXT = re.compile(r'text = "((?:[^"\\]|\\.)*)"')


class Timeline:
    """`story` is the entries in force, in order. The other arrays go by entry number."""

    def __init__(self, save: Save) -> None:
        self.save = save
        self.story = array("l")
        # Where in the story each session of play begins.
        self.sessions: list[int] = []
        self.times, self.turns, self._after = array("d"), array("q"), array("l")
        self.light, self.health = bytearray(), bytearray()
        self.marks: dict[int, str] = {}
        self._scanned = 0

    def read(self) -> Work["Timeline"]:
        """Take in whatever has been written since the last time."""
        journal = self.save.journal
        for piece in journal.whole_entries(self._scanned):
            for head in _HEAD.findall(b"\n" + piece):
                self._add(*head)
            self._scanned += len(piece)
            yield self._scanned / journal.end
        if len(self.times) <= journal.last:
            raise journal.damaged(len(self.times), "the entry's first lines are not as written")
        self._follow(self.save.now.cursor.head)
        return self

    def _add(self, *head: bytes) -> None:
        number, at, turn, light, health, marks, after = head
        if int(number) != len(self.times):
            return
        try:
            self.times.append(datetime.fromisoformat(at.decode()).timestamp())
        except ValueError:
            return
        self.turns.append(int(turn))
        self.light.append(int(light))
        self.health.append(int(health))
        self._after.append(int(after or -1))
        if marks:
            self.marks[int(number)] = marks.decode()

    def _follow(self, head: int) -> None:
        story = array("l", [head])
        while head:
            if not 0 <= self._after[head] < head:
                raise self.save.journal.damaged(head, "it names no entry before it")
            story.append(head := self._after[head])
        story.reverse()
        times, pause = [self.times[entry] for entry in story], BREAK.total_seconds()
        # Entry 0 is the game being made, which may be days before it is played.
        breaks = [n for n in range(2, len(story)) if times[n] - times[n - 1] > pause]
        self.story, self.sessions = story, [0, *breaks]

    def place_of(self, entry: int) -> int:
        """Where in the story an entry is; for one that was undone, the last before it."""
        return bisect_right(self.story, entry) - 1

    def session_at(self, place: int) -> int:
        """Sessions are numbered from 1."""
        return bisect_right(self.sessions, place)

    def session(self, number: int) -> "array[int]":
        ends = [*self.sessions, len(self.story)]
        return self.story[ends[number - 1] : ends[number]]

    def played(self, entry: int) -> datetime:
        return datetime.fromtimestamp(self.times[entry])

    def marks_on(self, entry: int, players: bool) -> str:
        return "".join(m for m in self.marks.get(entry, "") if m.isupper() or not players).lower()

    def mentioning(self, words: str) -> Work[list[int]]:
        """The places in the story whose log may hold the words. Parsing them settles it."""
        # The file has quotes and backslashes escaped.
        wanted = max(re.split(r'["\\]', fold(words)), key=len)
        journal, read, entries = self.save.journal, 0, set()
        for piece in journal.whole_entries():
            text, at = fold(piece.decode(errors="replace")) + "\n", -1
            while (at := text.find(wanted, at + 1)) >= 0:
                start, at = text.rfind("\n", 0, at) + 1, text.find("\n", at)
                logged = any(wanted in line for line in _TEXT.findall(text, start, at))
                if logged and (end := _END.search(text, at)):
                    entries.add(int(end[1]))
                    at = end.end()
            read += len(piece)
            yield read / journal.end
        return [place for place, entry in enumerate(self.story) if entry in entries]


def away_since(save: Save) -> datetime | None:
    """When the game was last played, if that was before a break."""
    head = save.now.cursor.head
    match save.journal.entry(head).get("at"):
        case date() as at if head:
            played = datetime.fromisoformat(at.isoformat()).astimezone()
            return played if datetime.now().astimezone() - played > BREAK else None
    return None
