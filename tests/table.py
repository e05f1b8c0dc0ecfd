"""A real saved game, driven by typed lines."""

from pathlib import Path
from typing import Any

import pytest

from crawl_tui.cli.main import main
from crawl_tui.commands.line import parse
from crawl_tui.engine.core.dice_source import RealDice
from crawl_tui.engine.core.log import Line
from crawl_tui.engine.state import Character, State
from crawl_tui.errors import CrawlError
from crawl_tui.games.game import Doing, Game
from crawl_tui.views.audience import audience, see
from crawl_tui.views.report import scene_json


class Table:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.game = Game(path)

    @property
    def state(self) -> State:
        return self.game.now.state

    @property
    def turn(self) -> int:
        return self.state.group.turn

    def start(self, line: str, real: RealDice = "none") -> Doing:
        """One command, with its rolls and any question that it asks."""
        return self.game.do(parse(line, self.state, self.game.now.content), real)

    def do(self, *lines: str) -> list[Line]:
        """Everything that the commands logged, the referee's lines included."""
        return [told for line in lines for told in self.start(line).log]

    def refused(self, line: str) -> str:
        saved, shown = self.path.read_bytes(), self.show()
        with pytest.raises(CrawlError) as refusal:
            self.start(line)
        assert self.path.read_bytes() == saved, "a refusal wrote to the save"
        assert self.show() == shown, "a refusal changed the game"
        return str(refusal.value)

    def show(self, players: bool = False) -> dict[str, Any]:
        return scene_json(see(self.game.name, self.game.now, audience(self.state, players)))

    def who(self, name: str) -> dict[str, Any]:
        """A character as the JSON shows one."""
        (found,) = (one for one in self.show()["party"] if one["name"] == name)
        return found

    def sheet(self, name: str) -> Character:
        (found,) = (one for one in self.state.everyone() if one.name == name)
        return found

    def lights(self) -> list[tuple[str, str | None, bool, int | None]]:
        """(kind, holder, lit, turns left) for each light."""
        return [(x["kind"], x["holder"], x["lit"], x["turns_left"]) for x in self.show()["lights"]]

    def reopen(self, checkpoint: bool = False) -> None:
        self.game.close(checkpoint)
        self.game = Game(self.path)


def turns_of(kind: str, log: list[Line]) -> list[int]:
    """The turn of each line of one kind."""
    return [line.turn for line in log if line.kind == kind]


def text_of(log: list[Line]) -> str:
    return "\n".join(line.text for line in log)


def printed(capsys, *argv) -> str:
    """What the command line prints, when it succeeds."""
    capsys.readouterr()
    assert main([str(word) for word in argv]) == 0, capsys.readouterr().err
    return capsys.readouterr().out
