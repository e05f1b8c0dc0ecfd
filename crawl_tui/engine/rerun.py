"""Playing the past again: its rolls keep their faces, and its things their ids."""

from collections import defaultdict, deque

from msgspec import Struct

from crawl_tui.content.campaign import Content
from crawl_tui.engine.core.dice_source import DiceSource
from crawl_tui.engine.core.log import Kind, Roll
from crawl_tui.engine.core.play import Command, Play
from crawl_tui.engine.state import State


class KeptRolls:
    """A roll is known by what it was for. One that finds no use waits for a later command."""

    def __init__(self) -> None:
        self._own: dict[tuple[str, str], deque[list[int]]] = defaultdict(deque)
        self._spare: dict[tuple[str, str], deque[list[int]]] = defaultdict(deque)
        self._by_dice = False
        # How many rolls were new.
        self.fresh = 0

    def begin(self, rolls: list[Roll], by_dice: bool = False) -> None:
        """The next command's. `by_dice` lets an amended one keep them, whatever they were for."""
        for key, unused in self._own.items():
            self._spare[key] += unused
        self._own, self._by_dice = defaultdict(deque), by_dice
        for roll in rolls:
            self._own[roll.why, roll.dice].append(roll.faces)

    def take(self, why: str, dice: str) -> list[int]:
        alike = [faces for key, faces in self._own.items() if self._by_dice and key[1] == dice]
        for waiting in (self._own.get((why, dice)), *alike, self._spare.get((why, dice))):
            if waiting:
                return waiting.popleft()
        if "d" in dice or "in" in dice:
            self.fresh += 1
        return []


class Past(Struct):
    """What a command that is run again is given. A new id is numbered above `serial`.

    When it was first played, the clock stood `late` turns further on.
    """

    rolls: KeptRolls
    ids: list[str] = []
    serial: int = 0
    late: int = 0


class Rerun(Play):
    def __init__(
        self, state: State, content: Content, dice_source: DiceSource, anyway: bool, past: Past
    ) -> None:
        super().__init__(state, content, dice_source, anyway)
        self.past = past

    def turn_for_checks(self) -> int:
        """Were checks to move with the clock, one turn less would lose every later fight."""
        return self.group.turn + self.past.late

    def kept_faces(self, why: str, dice: str) -> list[int]:
        source = self.dice_source
        return [] if source.used < len(source.typed) else self.past.rolls.take(why, dice)

    def new_id(self, prefix: str) -> str:
        past = self.past
        old = next((own for own in past.ids if own.removeprefix(prefix).isdecimal()), None)
        if old:
            past.ids.remove(old)
        else:
            past.serial = max(past.serial, self.state.serial) + 1
        self.new_ids.append(old or f"{prefix}{past.serial}")
        self.state.serial = max(self.state.serial, int(self.new_ids[-1].removeprefix(prefix)))
        return self.new_ids[-1]


class Corrected(Command):
    """It closes a correction. No stream goes back, or a face already seen would come again."""

    news: list[str]
    streams: dict[str, int]
    serial: int
    active: str

    def run(self, play: Play) -> None:
        state = play.state
        for stream, count in self.streams.items():
            if stream.partition("-")[0] in state.groups:
                state.streams[stream] = max(count, state.streams.get(stream, 0))
        state.serial = max(state.serial, self.serial)
        if self.active in state.groups:
            state.active = self.active
        for line in self.news:
            play.brief(Kind.CORRECTION, line)
