"""The subcommands that open the app."""

import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from crawl_tui.errors import CrawlError
from crawl_tui.games import library, save
from crawl_tui.views.audience import audience

if TYPE_CHECKING:
    from crawl_tui.ui.stage import Host, Stage


def _open(first: Callable[["Host"], "Stage"]) -> int:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise CrawlError('The app needs a terminal. From a script, use: crawl-tui do GAME "turn".')
    from crawl_tui.ui.app import run

    return run(first)


def run_home(_: Namespace) -> int:
    from crawl_tui.ui.screens.home import Home

    return _open(Home)


def run_play(args: Namespace) -> int:
    from crawl_tui.ui.screens.home import table_for

    path = library.find(args.game)
    return _open(lambda host: table_for(host, path))


def run_replay(args: Namespace) -> int:
    from crawl_tui.ui.screens.replay import Replay

    game = save.read(library.find(args.game))
    to = audience(game.now.state, args.players, args.spoilers)
    return _open(lambda host: Replay(host, game, to))


def run_watch(args: Namespace) -> int:
    from crawl_tui.ui.screens.watch import Watch

    game = save.read(library.find(args.game))
    return _open(lambda host: Watch(host, game))
