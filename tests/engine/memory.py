"""Commands run on a copy of a game's state, with no save: quick enough to repeat by the hundred."""

from crawl_tui.commands.line import parse
from crawl_tui.engine import runner
from crawl_tui.engine.core.dice_source import DiceSource
from crawl_tui.engine.core.play import Play
from crawl_tui.engine.forecast import forecast


def command(game, line):
    return parse(line, game.state, game.game.now.content).command


def ahead(game, line):
    return forecast(game.state, game.game.now.content, command(game, line))


def tried(game, what, seed=0, faces=()):
    """Play a command until it stops."""
    play = Play(game.state.draft(), game.game.now.content, DiceSource(seed, faces))
    runner.step(play, what)
    while play.going:
        runner.step(play, None)
    return play


def faces_that(game, line, sides, words):
    """The faces of a command's first die that put these words in the log."""
    what = command(game, line)
    logs = {face: tried(game, what, faces=[face]).log for face in range(1, sides + 1)}
    return [face for face, log in logs.items() if any(words in told.text for told in log)]
