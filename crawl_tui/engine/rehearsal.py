"""Play in a world with no secrets and no luck, for forecasts.

The procedures run as they always do. They can give nothing away, since nothing hidden is there.
"""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from crawl_tui.content.atlas import Atlas, Way
from crawl_tui.content.campaign import Content
from crawl_tui.content.site import Room
from crawl_tui.engine.core.dice_source import DiceSource
from crawl_tui.engine.core.play import Play
from crawl_tui.engine.state import State


class Rehearsal(Play):
    """It counts the encounter checks that it would have rolled."""

    def __init__(self, state: State, content: Content, anyway: bool) -> None:
        known = Content(content.rules, content.campaign, content.added)
        known.atlas = _KnownAtlas(content.atlas, state)
        draft = state.draft()
        for character in draft.party.values():
            character.trapped_in = ""
        super().__init__(draft, known, _Ones(seed=0), anyway)
        # The number of dice in each check.
        self.checks: list[int] = []
        self.camp = False

    def roll_check(self, times: int) -> list[int]:
        self.checks.append(times)
        return []

    def roll_camp(self) -> bool:
        self.camp = True
        return False


class _Ones(DiceSource):
    """So a foe misses, and no forecast turns on one particular seed."""

    def rolled(self, stream: str, count: int, sides: int) -> int:
        return 1


class _KnownAtlas(Atlas):
    def __init__(self, atlas: Atlas, state: State) -> None:
        self._whole = atlas
        self.sites = atlas.sites
        self.rooms = _KnownRooms(atlas.rooms, state)

    def ways(self, place: str) -> list[Way]:
        return [way._replace(exit=replace(way.exit, trap=None)) for way in self._whole.ways(place)]


class _KnownRooms(Mapping[str, Room]):
    """Made as they are asked for: a site can have thousands."""

    def __init__(self, rooms: Mapping[str, Room], state: State) -> None:
        self._rooms, self._state = rooms, state

    def __getitem__(self, place: str) -> Room:
        room = self._rooms[place]
        if not self._state.has_visited(place):
            return Room(level=room.level)
        return replace(room, inhabitants="", features=[], traps=[])

    def __iter__(self) -> Iterator[str]:
        return iter(self._rooms)

    def __len__(self) -> int:
        return len(self._rooms)
