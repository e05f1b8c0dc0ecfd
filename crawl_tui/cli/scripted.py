"""The subcommands that need no terminal."""

import io
import json
import random
import sys
from argparse import Namespace
from collections.abc import Iterable
from datetime import datetime

from crawl_tui.errors import CrawlError
from crawl_tui.words import printable

MOST_ROLLS = 1_000_000


def say(lines: Iterable[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    for line in lines:
        print(printable(line))


def run_new(args: Namespace) -> None:
    from crawl_tui.games.starting import start

    def warn(warning: str) -> None:
        print(printable(warning), file=sys.stderr)

    chosen = args.rules, args.campaign, args.seed, args.solo
    path = start(args.name, *chosen, generate=args.generate, warn=warn)
    say([f"Created {path}"])


def run_do(args: Namespace) -> None:
    from crawl_tui.commands.line import parse
    from crawl_tui.games import library
    from crawl_tui.games.game import Game
    from crawl_tui.views.audience import allowed, audience
    from crawl_tui.views.report import done_json

    lines: Iterable[str] = args.commands
    if args.commands == ["-"]:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
        lines = (line for line in sys.stdin if line.strip())
    with Game(library.find(args.game)) as game:
        if game.notice:
            print(printable(game.notice), file=sys.stderr)
        to = audience(game.now.state)
        for line in lines:
            done = game.do(parse(line, game.now.state, game.now.content))
            if args.json:
                print(json.dumps(done_json(done, to)))
            else:
                say(f"{line.turn:>4} {line.text}" for line in allowed(done.log, to))
            sys.stdout.flush()


def run_show(args: Namespace) -> None:
    from crawl_tui.games import library, save
    from crawl_tui.views.audience import audience, see
    from crawl_tui.views.report import scene_json, scene_text

    game = save.read(library.find(args.game))
    moment = game.now if args.at is None else game.at(args.at)
    scene = see(game.name, moment, audience(moment.state, args.players, args.spoilers))
    say([json.dumps(scene_json(scene))] if args.json else scene_text(scene))


def run_roll(args: Namespace) -> None:
    from crawl_tui.dice.notation import parse
    from crawl_tui.dice.rolling import roll

    written = " ".join(args.dice)
    dice = parse(written)
    if not 1 <= args.times <= MOST_ROLLS:
        raise CrawlError(f"--times goes from 1 to {MOST_ROLLS:,}.")
    if "d" in dice.text and "d" not in written.lower():
        print(printable(f"{written} is rolled as {dice.text}."), file=sys.stderr)
    for _ in range(args.times):
        print(roll(dice, lambda sides: random.randint(1, sides))[0])


def run_list(args: Namespace) -> None:
    from crawl_tui.games import library

    games = library.listing()
    width = max((len(game.name) for game in games), default=0)
    for game in games:
        about = game.problem or f"{game.rules}{', solo' * game.solo}, turn {game.turn}"
        say(
            [f"{game.name:<{width}}  {datetime.fromtimestamp(game.played):%Y-%m-%d %H:%M}  {about}"]
        )
    if not games:
        print("There are no games yet. Start one with: crawl-tui new NAME", file=sys.stderr)
