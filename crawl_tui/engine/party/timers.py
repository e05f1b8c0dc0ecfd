"""Named timers, for spells, poison and the like."""

from crawl_tui.engine.core.play import Command, Play
from crawl_tui.engine.light.burning import end_timer
from crawl_tui.engine.state import Timer
from crawl_tui.words import count


class StartTimer(Command):
    length: int
    name: str
    owner: str = ""
    rounds: bool = False
    secret: bool = False

    def run(self, play: Play) -> None:
        owner = play.character(self.owner) if self.owner else None
        timer = Timer(
            play.state.new_id("t"),
            self.name or "Timer",
            owner.group if owner else play.group.id,
            left=self.length,
            full=self.length,
            owner=self.owner,
            rounds=self.rounds,
            secret=self.secret,
        )
        play.state.timers[timer.id] = timer
        _announce(play, timer)


class SetTimer(Command):
    """Change what is left of a timer. 0 ends it."""

    timer: str
    left: int

    def run(self, play: Play) -> None:
        timer = play.state.timers[self.timer]
        if self.left:
            timer.left, timer.full = self.left, max(self.left, timer.full)
            _announce(play, timer)
        else:
            end_timer(play, timer)


def _announce(play: Play, timer: Timer) -> None:
    owner = play.state.party.get(timer.owner)
    length = count(timer.left, "round" if timer.rounds else "turn")
    text = f"{timer.name}{f' ({owner.name})' if owner else ''}: {length}."
    play.log_line("timer", text, not timer.secret, {})
