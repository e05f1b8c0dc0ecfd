"""The dialog that each action opens."""

from collections.abc import Callable

from crawl_tui.ui.actions import Act
from crawl_tui.ui.dialogs import (
    choices,
    encounter,
    escape,
    fight,
    groups,
    hazards,
    importing,
    jobs,
    key,
    lights,
    move,
    party,
    prompts,
    reference,
    rest,
    site,
    solo,
    treasure,
)
from crawl_tui.ui.dialogs.dialog import Answer
from crawl_tui.ui.dialogs.map import FullMap
from crawl_tui.ui.dialogs.notebook import Notebook
from crawl_tui.ui.dialogs.powers import CastForm
from crawl_tui.ui.dialogs.town import Town
from crawl_tui.ui.situation import Situation

OPENERS: dict[Act, Callable[[Situation], Answer]] = {
    Act.MOVE: move.open_for,
    Act.SEARCH: lambda now: jobs.Jobs(now, "search"),
    Act.DOOR: lambda now: jobs.Jobs(now, "listen"),
    Act.TIME: prompts.time_menu,
    Act.LIGHTS: lights.Lights,
    Act.REST: rest.RestForm,
    Act.ESCAPE: lambda now: Town(now) if now.scene.outside else escape.EscapeForm(now),
    Act.CAST: CastForm,
    Act.ENCOUNTER: encounter.menu,
    Act.FIGHT: fight.open_for,
    Act.ACCEPT: choices.open_for,
    Act.NOTEBOOK: Notebook,
    Act.HIT: fight.hit,
    Act.HURT: prompts.hurt,
    Act.HEAL: prompts.heal,
    Act.PARTY: party.Party,
    Act.TRIAL: hazards.trial,
    Act.HAZARDS: hazards.menu,
    Act.GROUPS: groups.open_for,
    Act.LOOT: treasure.menu,
    Act.LOOK: key.open_for,
    Act.TAKE: key.take,
    Act.SITE: site.menu,
    Act.MAP: lambda now: FullMap(now, travel=move.room_menu),
    Act.ORACLE: solo.ask,
    Act.ACT: solo.ActForm,
    Act.JOURNAL: solo.JournalForm,
    Act.IMPORT: importing.picker_at_the_table,
    Act.RULES: reference.Reference,
    Act.NOTE: prompts.NoteForm,
    Act.TIMER: prompts.timer,
    Act.ROLL: prompts.roll,
}
