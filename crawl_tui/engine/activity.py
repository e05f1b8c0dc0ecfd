"""Starting something that takes time."""

from crawl_tui.engine import encounters
from crawl_tui.engine.play import Play, Refusal
from crawl_tui.engine.state import Escaping, Resting


def clear_the_way(play: Play) -> None:
    """An encounter never blocks the clock: the next action that takes time closes it (C6)."""
    encounters.close(play)


def start(play: Play, job: Resting | Escaping) -> None:
    """The job takes the place of any that was unfinished."""
    clear_the_way(play)
    play.group.job, play.group.waiting = job, 0
    play.going = True


def require_below(play: Play) -> None:
    if play.group.outside:
        raise Refusal("The party is outside; enter first.")
