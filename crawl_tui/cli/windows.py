"""The subcommands that open the app."""

import sys
from argparse import Namespace

from crawl_tui.errors import CrawlError
from crawl_tui.games import library


def open_window(args: Namespace) -> int:
    path = library.find(args.game) if args.command else None
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise CrawlError('The app needs a terminal. From a script, use: crawl-tui do GAME "turn".')
    from crawl_tui.ui.app import run
    from crawl_tui.ui.screens import home

    if path is None:
        return run(home.Home)
    return run(lambda host: home.table_for(host, path))
