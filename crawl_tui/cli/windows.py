"""The subcommands that open the app."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from crawl_tui.cli.output import warn
from crawl_tui.errors import CrawlError
from crawl_tui.games import library, save
from crawl_tui.views.audience import audience

if TYPE_CHECKING:
    from crawl_tui.ui.screens.stage import Stage
    from crawl_tui.ui.settings import Settings


def _open(first: Callable[["Settings"], "Stage"]) -> int:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise CrawlError('The app needs a terminal. From a script, use: crawl-tui do GAME "turn".')
    from crawl_tui.ui.app import run

    return run(first, warn)


def _launching() -> None:
    """Nothing that a launch makes is garbage. The app starts the collector once it is painted."""
    gc.disable()


def run_home(_: Namespace) -> int:
    _launching()
    from crawl_tui.ui.screens.home import Home

    return _open(Home)


def run_play(args: Namespace) -> int:
    _launching()
    from crawl_tui.ui.app import table_for

    path = library.find(args.game)
    return _open(lambda settings: table_for(settings, path))


def run_replay(args: Namespace) -> int:
    _launching()
    from crawl_tui.ui.screens.replay import Replay

    game = save.read(library.find(args.game))
    to = audience(game.now.state, args.players, args.spoilers)
    return _open(lambda settings: Replay(settings, game, to))


def run_watch(args: Namespace) -> int:
    _launching()
    from crawl_tui.ui.screens.watch import Watch

    game = save.read(library.find(args.game))
    return _open(lambda settings: Watch(settings, game))
