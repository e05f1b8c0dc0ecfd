"""Searching, listening, doors and other jobs: one dialog, so that they can share a turn."""

from typing import TYPE_CHECKING

from crawl_tui.engine.core.dice_source import DiceSource
from crawl_tui.engine.core.play import Order, Play
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.explore import search
from crawl_tui.engine.explore.doors import chance_to_force
from crawl_tui.engine.explore.tasks import Work, assigned
from crawl_tui.engine.light import sight
from crawl_tui.engine.state import Character, Task, TaskKind
from crawl_tui.errors import CrawlError
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.fields import Choice, Field, Text, Ticks, switch
from crawl_tui.ui.dialogs.form import CommandForm, quote, whole_number
from crawl_tui.ui.ink import Row
from crawl_tui.views.scene import Doorway
from crawl_tui.words import capital, listed

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table

_KINDS: dict[str, TaskKind] = {
    "search": "search",
    "listen": "listen",
    "force": "force",
    "blast": "blast",
    "unlock": "unlock",
    "spike": "spike",
    "pull spikes": "unspike",
    "other": "job",
}
_SPACES = {"room": "", "large room": "large", "wall": "a wall", "floor": "the floor"}
_SPACES |= {"ceiling": "the ceiling", "object": "an object"}
_FOR_DOOR: dict[str, TaskKind] = {"stuck": "force", "spiked": "unspike", "sealed": "unlock"}


def searching(table: "Table") -> "Jobs":
    return Jobs(table, "search")


def doors(table: "Table") -> "Jobs":
    return Jobs(table, "listen")


def at_door(table: "Table", door: Doorway) -> "Jobs":
    forces = table.game.now.content.rules.doors.forces_locks
    return Jobs(table, _FOR_DOOR.get(door.door, "force" if forces else "unlock"), door.key)


class Jobs(CommandForm):
    """Digits choose who, from any field but text. With nobody ticked, the best at it does it."""

    priced = True
    verb = "do it"

    def __init__(self, table: "Table", kind: TaskKind, door: str = "") -> None:
        state, content, scene = table.state, table.game.now.content, table.scene
        rules = content.rules.search
        self.queued: list[Task] = []
        self.kind = Choice("Job", _KINDS, kind)
        self.who = Ticks("Who", {one.name: one.id for one in scene.party})
        self.exits = [one for one in scene.place.exits if not one.unfound] if scene.place else []
        names = {
            f"{one.id} {one.way} {one.what}".replace("  ", " ").strip(): one.key
            for one in self.exits
        }
        self.exit = Choice("At", {"every exit": ""} | names, door)
        self.level = Choice("Level", {name: name for name in rules.levels}, rules.usual)
        self.space = Choice("Space", _SPACES)
        self.difficulty = Choice(
            "Die", {f"{k} d{n}": k for k, n in rules.difficulty.items()}, rules.usual_difficulty
        )
        self.things = Text("Things", ghost="1; each thing to be found gets its own roll")
        self.hurried = switch("Hampered", "take longer", "hurry, on a harder die")
        self.targeted = switch("How", "general", "targeted, in no time")
        self.name = Text("What", ghost="Dig through the rubble")
        self.turns = Text("Turns", ghost="how many it takes")
        self.tool = Text("With", ghost="a key or a tool, if you like")

        def on_search(also: object = True) -> object:
            return self.kind.value == "search" and also

        keyed = bool(scene.place and scene.place.keyed)
        seeing = [sight.effects(state, content, state.group, o) for o in state.able(state.group)]
        seeing = seeing or [sight.effects(state, content, state.group, None)]
        self.exit.shown = lambda: self.exits and self.kind.value not in ("search", "job")
        self.level.shown = lambda: on_search(len(rules.levels) > 1)
        self.space.shown = lambda: on_search(rules.most and not scene.solo)
        self.difficulty.shown = self.things.shown = lambda: on_search(
            rules.difficulty and not keyed and not scene.solo
        )
        self.hurried.shown = lambda: on_search(any(one.search == "hampered" for one in seeing))
        self.targeted.shown = lambda: on_search(rules.difficulty and not scene.solo)
        self.name.shown = self.turns.shown = lambda: self.kind.value == "job"
        self.tool.shown = lambda: self.kind.value == "unlock" and not keyed
        fields: list[Field] = [
            self.kind,
            self.exit,
            self.space,
            self.level,
            self.difficulty,
            self.hurried,
        ]
        fields += [self.targeted, self.things, self.name, self.turns, self.tool, self.who]
        super().__init__(table, "Search, listen, doors", fields)

    def hints(self) -> list[tuple[str, str]]:
        hints = super().hints()[:2] + [("1-9", "who")] * bool(self.who.options)
        return [*hints, ("+", "add a job")] + [("-", "take one back")] * bool(self.queued)

    def changed(self, field: Field) -> None:

        spot = field is self.space and self.space.value not in ("", "large")
        if spot and self.level.value == self.table.moment.content.rules.search.usual:
            rules = self.table.moment.content.rules.search
            level = search.level_for(rules, Task("search", name=self.space.value))
            self.level.at = list(self.level.options).index(level)
        if (
            field is self.kind
            and self.kind.value not in ("search", "listen", "job")
            and not self.exit.value
        ):
            shut = [one for one in self.exits if one.door not in ("open", "closed")]
            doors = [one for one in self.exits if one.what] if self.kind.value == "spike" else shut
            if doors:
                self.exit.at = 1 + self.exits.index(doors[0])

    def press(self, key: str) -> None:
        typing = isinstance(self.focus, Text)
        wording = self.focus in (self.name, self.tool)
        if key == "-" and self.queued and not wording:
            self.queued.pop()
        elif key == "+" and not wording:
            self.queued.append(self.task())
            self.who.ticked, self.space.at, self._focus = set(), 0, 0
        elif len(key) == 1 and key.isdecimal() and not typing and self.who.options:
            self.who.press(key)
        else:
            super().press(key)

    def task(self) -> Task:
        task = Task(self.kind.value, self.who.value)
        if task.kind == "search":
            task.level, task.hurried = self.level.value, self.hurried.value
            task.large = self.space.value == "large"
            task.name, task.targeted = "" if task.large else self.space.value, self.targeted.value
            if self.things.shown():
                task.difficulty = self.difficulty.value
                task.things = whole_number(self.things, most=99) if self.things.value else 1
        elif task.kind == "job":
            task.name, task.left = (
                self.name.value.strip()[:200] or "the job",
                whole_number(self.turns),
            )
        else:
            task.exit, task.name = (
                self.exit.value,
                self.tool.value.strip() * (task.kind == "unlock"),
            )
            if self.exits and not task.exit and task.kind != "listen":
                raise Refusal("Choose a door.")
        return task

    def order(self) -> Order:
        tasks = [*self.queued, self.task()]
        return Order(Work(tasks), " + ".join(task.kind for task in tasks))

    def below(self, width: int) -> list[Row]:
        play = Play(self.table.state, self.table.game.now.content, DiceSource(0))
        try:
            tasks = assigned(play, [*self.queued, self.task()])
        except CrawlError:
            # The price line says what is wrong.
            tasks = self.queued
        rows = super().below(width)
        for task in tasks:
            rows += ink.paragraph(_summary(play, task), width, "good" if self.queued else "faint")
        if self.kind.value == "force" and not self.queued and not self.error:
            blast = quote(self.table, Work([Task("blast", exit=self.exit.value)]))
            if isinstance(blast, tuple):
                cost = blast[0][0].lower() + blast[0][1:]
                rows += ink.paragraph(f"Or blast it: {cost}", width, "faint")
        return rows


def _summary(play: Play, task: Task) -> str:
    """Who does what, with each one's chance where that gives away nothing hidden."""
    rules, rule = play.rules, ""
    crew = [play.state.party[who] for who in task.who]
    names = [one.name for one in crew] or ["the party"]
    if task.kind == "search" and task.difficulty:
        searchers: list[Character | None] = [*crew] or [None]
        odds = (search.chance(play, one, task, task.difficulty) for one in searchers)
        names = [f"{name} {n}-in-{die}" for name, (n, die) in zip(names, odds, strict=True)]
        rule = "A13"
    elif task.kind == "listen" and rules.listen.chance:
        names, rule = [f"{name} {rules.listen.chance}" for name in names], rules.listen.rule
    elif task.kind == "force" and rules.doors.chances:
        chance = f"{chance_to_force(play, task)}-in-{rules.doors.die}"
        names, rule = [f"{name} {chance}" for name in names], rules.doors.rule
    what = next(label for label, kind in _KINDS.items() if kind == task.kind)
    if task.kind == "search":
        what = f"{task.level} {task.name or 'the room'}"
    elif task.kind == "job":
        what = task.name
    return f"{capital(what)}: {listed(names)}{f' ({rule})' if rule else ''}"
