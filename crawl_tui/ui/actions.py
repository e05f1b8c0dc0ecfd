"""The one table of what keys do. It feeds the table screen, its footer, help and the palette."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from crawl_tui.engine.combat import fights
from crawl_tui.engine.core import history
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.encounters import cards
from crawl_tui.engine.explore import discovery, waiting
from crawl_tui.engine.light import handling
from crawl_tui.engine.party import health
from crawl_tui.errors import CrawlError
from crawl_tui.ui.stage import Dialog, Stage
from crawl_tui.words import nearest

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table

Doer = Callable[["Table"], object]


class Action(NamedTuple):
    """`name` is what the settings file calls it; `short` is its word in the footer."""

    name: str
    keys: tuple[str, ...]
    about: str
    do: Doer
    short: str = ""


def runs(command: Command, did: str) -> Doer:
    return lambda table: table.run(command, did)


def dialog(module: str, opener: str, stage: Stage) -> Dialog | None:
    """A dialog's module is imported only when it is first wanted."""
    made: Dialog | None = getattr(import_module(f"crawl_tui.ui.dialogs.{module}"), opener)(stage)
    return made


def opens(module: str, opener: str) -> Doer:
    return lambda table: table.open(dialog(module, opener, table))


def _turn(table: "Table") -> None:
    card = table.state.group.encounter
    if table.scene.solo and card and card.hostile:
        table.run(fights.StartFight(), "fight")
        return
    table.run(*((fights.Round(), "round") if table.scene.fight else (waiting.Turn(), "turn")))


def _accept(table: "Table") -> None:
    scene = table.scene
    if scene.solo and scene.fight and (dying := scene.bleeding()):
        table.run(health.Bind(dying.id), "bind")
    else:
        table.type("morale" if scene.fight else "talk" if scene.solo else "accept")


def _wave(table: "Table") -> None:
    table.type("end" if table.scene.fight else "wave")


def _noise(table: "Table") -> None:
    table.type(f"noise {'off' if table.state.group.noise else 'on'}")


def _checks(table: "Table") -> None:
    table.type(f"checks {'off' if table.state.group.checks else 'on'}")


ACTIONS = [
    Action("turn", ("space",), "Pass a turn, or a round", _turn, "turn"),
    Action("move", ("m",), "Move, and set the pace", opens("move", "open_for"), "move"),
    Action("search", ("s",), "Search", opens("jobs", "searching"), "search"),
    Action("door", ("d",), "Listen, doors and long jobs", opens("jobs", "doors")),
    Action("resume", ("enter",), "Resume what was interrupted", runs(waiting.Resume(), "resume")),
    Action("time", ("T",), "Several turns, the time, days", opens("time", "menu")),
    Action("lights", ("l",), "Lights, timers and stock", opens("lights", "Lights"), "light"),
    Action("replace", ("L",), "Replace the dying light", runs(handling.Replace(), "replace")),
    Action("rest", ("r",), "Rest", opens("rest", "RestForm"), "rest"),
    Action("escape", ("x",), "Escape, leave, enter, rescue", opens("escape", "open_for"), "escape"),
    Action("encounter", ("e",), "Encounters and checks", opens("encounter", "menu")),
    Action("accept", ("y",), "Accept it; talk; roll morale", _accept),
    Action("fight", ("f",), "Fight", opens("fight", "open_for")),
    Action("hit", ("h",), "Tally damage to a foe", opens("fight", "hit")),
    Action("reroll", ("R",), "Reroll the encounter", runs(cards.Reroll(), "reroll")),
    Action("wave", ("w",), "Wave it off; end the fight", _wave),
    Action("noise", ("N",), "Noise on or off", _noise),
    Action("checks", ("C",), "Checks on or off", _checks),
    Action("hurt", ("-",), "Hurt the picked character", opens("prompts", "hurt")),
    Action("heal", ("+", "="), "Heal the picked character", opens("prompts", "heal")),
    Action("party", ("p",), "Party and sheets", opens("party", "Party")),
    Action("trial", ("c",), "Roll a check or a save", opens("hazards", "trial")),
    Action("hazards", ("z",), "Falls, air, mist, daylight", opens("hazards", "menu")),
    Action("groups", ("g",), "Split or join the party", opens("groups", "open_for")),
    Action("switch", ("tab",), "Play the other group", lambda table: table.type("switch")),
    Action("loot", ("$",), "Loot, and sharing it out", opens("treasure", "menu")),
    Action("take", ("G",), "Take the treasure in view", runs(discovery.Take(), "take")),
    Action("look", ("v",), "Read the whole room", opens("site", "look")),
    Action("site", ("k",), "Reveal, add a room, reload", opens("site", "menu")),
    Action("map", ("M",), "The whole map", opens("map", "FullMap")),
    Action("oracle", ("o",), "Ask the oracle", opens("solo", "ask")),
    Action("act", ("a",), "Act, in your own words", opens("solo", "Act")),
    Action("journal", ("j",), "Write in the journal", opens("solo", "Journal")),
    Action("rollup", ("A",), "Roll up a character", lambda table: table.type("rollup")),
    Action("import", ("I",), "Import a file", opens("importing", "open_for")),
    Action("rules", ("b",), "Look up a rule", opens("reference", "browse")),
    Action("note", ("n",), "Write a note", opens("prompts", "note")),
    Action("timer", ("t",), "Start a timer", opens("prompts", "timer")),
    Action("roll", ("/",), "Roll dice, or on a table", opens("prompts", "roll")),
    Action("undo", ("u", "ctrl+z"), "Undo", runs(history.Undo(), "undo"), "undo"),
    Action("redo", ("U", "ctrl+y"), "Redo", runs(history.Redo(), "redo")),
    Action("rewind", ("Z",), "Rewind to a line of the log", opens("stories", "rewind")),
    Action("replay", ("V",), "Replay the game", opens("stories", "replay")),
    Action("recap", ("S",), "Recap: the story so far", opens("stories", "recap")),
    Action("export", ("X",), "Export a journal", opens("stories", "export")),
    Action("line", (":",), "Type a command", opens("command_line", "CommandLine")),
    Action("palette", ("ctrl+p", "P"), "Find an action", opens("help", "palette")),
    Action("settings", (",",), "Settings: dice, theme, bell", opens("settings", "form")),
    Action("home", ("H",), "Go to the home screen", lambda table: table.go_home()),
    Action("help", ("?", "f1"), "Help", opens("help", "keys"), "help"),
    Action("quit", ("q",), "Quit; it is already saved", lambda table: table.host.finish()),
]


def bound(remapped: dict[str, list[str]]) -> list[Action]:
    """The actions with the user's keys. A key that they gave to one is taken from any other."""
    names = [action.name for action in ACTIONS]
    for name in remapped.keys() - names:
        raise CrawlError(f'Settings: there is no action "{name}"{nearest(name, names)}')
    taken = {key for keys in remapped.values() for key in keys}
    return [
        action._replace(
            keys=tuple(remapped.get(action.name, [k for k in action.keys if k not in taken]))
        )
        for action in ACTIONS
    ]
