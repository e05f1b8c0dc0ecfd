"""The command line. Each subcommand imports what it needs, so that the small ones start quickly."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from crawl_tui import __version__
from crawl_tui.errors import CrawlError
from crawl_tui.words import nearest, printable


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CrawlError(f"{message[0].upper()}{message[1:]}; see {self.prog} --help.")

    def format_help(self) -> str:
        if not self.prog.endswith(" do"):
            return super().format_help()
        from crawl_tui.commands.line import TOPICS

        lines = [super().format_help()]
        for topic, verbs in TOPICS.items():
            lines += [f"{topic}:", *(f"  {verb.usage:<44} {verb.help}" for verb in verbs), ""]
        return "\n".join(lines)


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = _Parser(
        prog="crawl-tui",
        description="A dungeon-crawl tracker. With no command, it opens the home screen.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"crawl-tui {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: str, game: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        if game:
            sub.add_argument("game", metavar="GAME", help="a game's name, or the path of its save")
        return sub

    def flag(sub: argparse.ArgumentParser, name: str, about: str) -> None:
        sub.add_argument(name, action="store_true", help=about)

    def rules(sub: argparse.ArgumentParser) -> None:
        sub.add_argument("--rules", default="", metavar="R", help="a rule set's name or file")

    def output(sub: argparse.ArgumentParser, what: str) -> None:
        sub.add_argument("-o", "--output", metavar=what, help="the file to write")
        flag(sub, "--force", "write over that file if it is there")

    sub = command("new", "create a game")
    sub.add_argument("name", metavar="NAME")
    rules(sub)
    sub.add_argument("--campaign", default="", metavar="NAME_OR_FILE", help="blank if not given")
    sub.add_argument("--seed", type=int, metavar="N", help="the same seed rolls the same dice")
    flag(sub, "--solo", "the app is the referee, and keeps the secrets")

    command("play", "open a game", game=True)

    sub = command("do", "give commands to a game", game=True)
    flag(sub, "--json", "print a line of JSON for each command")
    about = 'one argument each, or "-" for one a line on standard input'
    sub.add_argument("commands", nargs="+", metavar="COMMAND", help=about)

    sub = command("show", "print where a game stands", game=True)
    flag(sub, "--json", "print JSON")
    flag(sub, "--players", "only what the players may see")
    flag(sub, "--spoilers", "show a solo game's secrets")
    sub.add_argument("--at", type=int, metavar="ENTRY", help="as it stood after that entry")

    sub = command("import", "turn a dungeon, a table or a party into a campaign")
    sub.add_argument("file", metavar="FILE")
    output(sub, "CAMPAIGN.toml")
    rules(sub)
    flag(sub, "--json", "report in JSON")

    sub = command("generate", "write a generated site as a campaign")
    sub.add_argument("rooms", type=int, metavar="ROOMS")
    output(sub, "CAMPAIGN.toml")
    rules(sub)
    sub.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same site")

    sub = command("check", "list what is wrong with a campaign or a rule set")
    sub.add_argument("file", metavar="FILE")

    sub = command("roll", "roll dice")
    sub.add_argument("dice", nargs="+", metavar="DICE", help="such as 2d6+1, 4d6kh3 or 2-in-6")
    sub.add_argument("--times", type=int, default=1, metavar="N", help="one total a line")

    command("list", "list the games, the latest first")
    return parser, list(commands.choices)


def _run(argv: list[str]) -> int:
    parser, names = _parser()
    if argv and not argv[0].startswith("-") and argv[0] not in names:
        raise CrawlError(f'There is no command "{argv[0]}"{nearest(argv[0], names)}')
    args = parser.parse_args(argv)
    handler: Callable[[argparse.Namespace], int | None]
    if args.command in (None, "play"):
        from crawl_tui.cli.windows import open_window as handler
    elif args.command == "import":
        from crawl_tui.cli.importing import run_import as handler
    elif args.command in ("check", "generate"):
        from crawl_tui.cli import files

        handler = getattr(files, f"run_{args.command}")
    else:
        from crawl_tui.cli import scripted

        handler = getattr(scripted, f"run_{args.command}")
    return handler(args) or 0


def main(argv: Sequence[str] | None = None) -> int:
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except CrawlError as error:
        print(printable(str(error)), file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Whoever was reading has gone; Python must not try to flush to them as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from crawl_tui.cli.crash import reported

        print(reported(error), file=sys.stderr)
        return 2
    return status
