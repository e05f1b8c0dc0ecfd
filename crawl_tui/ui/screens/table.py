"""The table: the screen on which a game is played."""

from collections.abc import Callable
from pathlib import Path

from crawl_tui.engine.core.play import Command, Order
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.state import Character, State
from crawl_tui.errors import CrawlError
from crawl_tui.games.game import Doing, Game
from crawl_tui.games.timeline import away_since
from crawl_tui.ui import actions
from crawl_tui.ui.screens.board import Board
from crawl_tui.ui.stage import Dialog, Host
from crawl_tui.views.audience import allowed, audience

_RINGS = ("encounter", "dark", "light_out", "timer_end")


class Table(Board):
    def __init__(self, host: Host, path: Path) -> None:
        self.game = Game(path)
        super().__init__(host, self.game, audience(self.game.now.state))
        self.history: list[str] = []
        self.draft = ""
        self.just_picked = False
        self.actions = actions.ACTIONS
        try:
            self.actions = actions.bound(host.settings.keys)
        except CrawlError as error:
            self.complain(error)
        if self.game.notice:
            self.flash(self.game.notice, "warn")
        elif not self.message and (away := away_since(self.game)):
            day, key = f"{away:%A} {away.day} {away:%B}", self.key_for("recap")
            self.flash(f"Last played on {day}. Press {key} for a recap to read aloud.", "title")
        self._changed()

    @property
    def state(self) -> State:
        return self.game.now.state

    def picked_one(self) -> Character:
        if not self.picked:
            raise Refusal(f"There is nobody in the party; {self.key_for('party')} adds someone.")
        return self.state.party[self.picked]

    def end(self) -> None:
        self.game.close(checkpoint=True)

    def go_home(self) -> None:
        from crawl_tui.ui.screens.home import Home

        self.end()
        self.host.show(Home(self.host))

    def key_for(self, action: str) -> str:
        return next((one.keys[0] for one in self.actions if one.name == action and one.keys), "")

    def hints(self) -> list[tuple[str, str]]:
        hints = [(one.keys[0], one.short) for one in self.actions if one.short and one.keys]
        if fight := self.scene.fight:
            step = "round" if any(foe.standing for foe in fight.foes) else "end the fight"
            return [(self.key_for("turn"), step), (self.key_for("hurt"), "hurt"), *hints[-2:]]
        if words := self._words():
            return [(key, word) for name, word in words.items() if (key := self.key_for(name))]
        if self.scene.unfinished and (resume := self.key_for("resume")):
            return [(resume, f"resume: {self.scene.unfinished}"), *hints[:1], *hints[-2:]]
        return hints

    def _words(self) -> dict[str, str]:
        """What the footer offers instead of the referee's usual keys."""
        scene, always = self.scene, {"undo": "undo", "help": "help"}
        if scene.solo and scene.encounter and scene.encounter.hostile:
            return {"turn": "fight", "move": "flee", "act": "act"} | always
        if scene.encounter and not scene.encounter.accepted and scene.unfinished:
            return {"accept": "accept it", "wave": "wave it off"} | always
        if scene.unfinished:
            return {}
        if scene.outside:
            return {
                "escape": "go back in",
                "rest": "rest",
                "loot": "loot",
                "recap": "recap",
                "export": "export",
            } | always
        alone = ("move", "search", "door", "act", "oracle", "map", "rest", "help")
        return {name: name for name in alone} if scene.solo else {}

    def press(self, key: str) -> None:
        for action in self.actions:
            if key in action.keys or key == f"do:{action.name}":
                action.do(self)
                self.just_picked = False
                return
        if key == f"pick:{self.picked}":
            self.press("do:party")
        elif key.startswith("exit:"):
            self.press("do:move")
            self.take(key.removeprefix("exit:"))
        elif key.startswith("room:"):
            from crawl_tui.ui.dialogs.move import travel

            travel(self, to=key.removeprefix("room:"))
        elif not self.log.scroll(key):
            self.just_picked = self.pick(key)

    def pasted(self, text: str) -> None:
        from crawl_tui.ui.dialogs.importing import pasted

        pasted(self, text)

    def pick(self, key: str) -> bool:
        """By number, arrow or click. Say whether the key was one of those."""
        party = [one.id for one in self.scene.party]
        if key.startswith("pick:"):
            self.picked = key.removeprefix("pick:")
        elif len(key) == 1 and "1" <= key <= "9":
            if int(key) > len(party):
                raise Refusal(f"There is no character {key}.")
            self.picked = party[int(key) - 1]
        elif key in ("up", "down") and party:
            step = 1 if key == "down" else -1
            self.picked = party[(party.index(self.picked) + step) % len(party)]
        else:
            return False
        return True

    def run(self, command: Command, did: str, origin: Dialog | None = None) -> None:
        self.give(Order(command, did), origin.close if origin else None)

    def type(self, line: str) -> None:
        from crawl_tui.commands.line import parse

        self.give(parse(line, self.state, self.game.now.content))

    def give(self, order: Order, accepted: Callable[[], object] | None = None) -> None:
        """`accepted` is called unless the order is refused, so a dialog keeps what was typed."""
        try:
            doing = self.game.do(order, self.host.settings.real_dice)
        except Refusal as refusal:
            # A solo player is not tempted to overrule the app; the : line still can.
            if refusal.rule is None or order.anyway or self.state.solo:
                raise
            from crawl_tui.ui.dialogs.questions import anyway

            self.open(anyway(self, order, refusal, accepted))
            return
        if accepted:
            accepted()
        self.follow(doing)

    def follow(self, doing: Doing) -> None:
        """Show what a command has done so far, and ask for its next die if it needs one."""
        self._changed()
        if doing.question:
            from crawl_tui.ui.dialogs.questions import RealDie

            self.open(RealDie(self, doing))
            return
        lines = allowed(doing.log, self.to)
        kinds = {line.kind for line in lines}
        if self.host.settings.bell and kinds.intersection(_RINGS):
            self.host.bell()
        if "expedition" in kinds and (self.state.solo or self.state.won):
            self.open(actions.dialog("solo", "the_end", self))
        if kinds & {"undo", "redo", "rewind"}:
            self.flash(lines[0].text)
        elif "fight_end" in kinds and self.state.solo:
            self.flash(next(line.text for line in lines if line.kind == "fight_end"), "title")
        elif "rest_result" in kinds or any(
            line.kind in ("escape", "trapped") and line.facts.result for line in lines
        ):
            from crawl_tui.ui.dialogs.results import Results

            self.open(Results(self, lines))

    def _changed(self) -> None:
        self.look_at(self.game.now)
        party = [one.id for one in self.scene.party]
        if self.picked not in party:
            self.picked = party[0] if party else ""
