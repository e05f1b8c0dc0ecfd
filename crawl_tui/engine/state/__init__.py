"""Everything about a game that play can change. Tables are keyed by id: see `in_order`."""

from crawl_tui.engine.state.characters import Character, Condition, Health, Injury, Ration, Where
from crawl_tui.engine.state.foes import Band, Encounter, Fight, Foe, Loss, Side, Tally
from crawl_tui.engine.state.game import Air, Expedition, Fallen, Group, State
from crawl_tui.engine.state.jobs import (
    AnyJob,
    Escaping,
    Job,
    Moving,
    Resting,
    Task,
    TaskKind,
    Working,
)
from crawl_tui.engine.state.lights import Light, Spent, Timer
from crawl_tui.engine.state.record import FrozenRecord, Record, in_order
from crawl_tui.engine.state.rooms import (
    UNMARKED,
    DoorRecord,
    DoorState,
    Known,
    Mark,
    Memory,
    RoomRecord,
    Thing,
)

__all__ = [
    "UNMARKED",
    "Air",
    "AnyJob",
    "Band",
    "Character",
    "Condition",
    "DoorRecord",
    "DoorState",
    "Encounter",
    "Escaping",
    "Expedition",
    "Fallen",
    "Fight",
    "Foe",
    "FrozenRecord",
    "Group",
    "Health",
    "Injury",
    "Job",
    "Known",
    "Light",
    "Loss",
    "Mark",
    "Memory",
    "Moving",
    "Ration",
    "Record",
    "Resting",
    "RoomRecord",
    "Side",
    "Spent",
    "State",
    "Tally",
    "Task",
    "TaskKind",
    "Thing",
    "Timer",
    "Where",
    "Working",
    "in_order",
]
