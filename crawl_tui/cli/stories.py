"""The subcommands that read a game's whole story: recap, export and branch."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TypeVar

from crawl_tui.cli.output import say
from crawl_tui.content import files
from crawl_tui.games import library, save
from crawl_tui.games.timeline import Timeline
from crawl_tui.progress import Work, finished
from crawl_tui.views import recap
from crawl_tui.views.audience import audience
from crawl_tui.views.chronicle import Chronicle, chronicle
from crawl_tui.views.exports.writing import export_lines

T = TypeVar("T")
_BAR = 30


def _with_bar(work: Work[T]) -> T:
    drawn = -1

    def draw(share: float) -> None:
        nonlocal drawn
        if sys.stderr.isatty() and drawn != (drawn := int(share * _BAR)):
            print(f"\rReading [{'#' * drawn:<{_BAR}}]", end="", file=sys.stderr, flush=True)

    try:
        return finished(work, draw)
    finally:
        if drawn >= 0:
            print(f"\r{' ' * (_BAR + 10)}\r", end="", file=sys.stderr, flush=True)


def _told(args: Namespace, latest: bool) -> Chronicle:
    game = save.read(library.find(args.game))
    timeline = _with_bar(Timeline(game).read())
    to = audience(game.now.state, args.players, args.spoilers)
    session = len(timeline.sessions) if latest and args.session is None else args.session
    return _with_bar(chronicle(timeline, to, session))


def run_recap(args: Namespace) -> None:
    say(recap.as_text(_told(args, latest=not args.all)))


def run_export(args: Namespace) -> None:
    lines = export_lines(_told(args, latest=False), args.format)
    if args.output:
        files.write_text(Path(args.output), "".join(f"{line}\n" for line in lines), args.force)
    say([f"Wrote {args.output}"] if args.output else lines)


def run_branch(args: Namespace) -> None:
    say([f"Created {library.copy(library.find(args.game), args.name, args.at)}"])
