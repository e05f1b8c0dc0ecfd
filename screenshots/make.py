"""Make the pictures in this folder by playing the real app: python screenshots/make.py"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from crawl_tui.commands.line import parse
from crawl_tui.games.game import Game
from crawl_tui.games.starting import start
from crawl_tui.ui.app import CrawlApp
from crawl_tui.ui.screens.home import table_for

EVENING = [
    "checks off",
    "turn 4",
    "replace",
    "light hooded Dagna 18",
    "hurt Brann 3",
    "hurt Pell 4",
    "checks on",
    "timer Oru 7 Ward",
    "note Brann wedges the sluice gate.",
    "turn 3 @4",
    "turn @1,8,2,2,5,2,4,1,3",
]


async def shoot(folder, name, lines, keys=(), size=(80, 24), screen=table_for, **game):
    path = start(name if "title" not in game else game.pop("title"), seed=7, **game)
    with Game(path) as played:
        for line in lines:
            played.do(parse(line, played.now.state, played.now.content))
    app = CrawlApp(lambda host: screen(host, path))
    async with app.run_test(size=size) as pilot:
        await pilot.press(*keys)
        await pilot.pause()
        (folder / f"{name}.svg").write_text(app.export_screenshot(), encoding="utf-8")
    path.unlink()


async def main(folder):
    stair = {"title": "The Salt Stair", "campaign": "salt-stair"}
    archive = {"title": "The Rain Archive", "campaign": "rain-archive"}
    await shoot(folder, "table", EVENING, **stair)
    await shoot(folder, "rest", [*EVENING, "wave"], ["r", "l"], **stair)
    await shoot(folder, "escape", ["checks off", "turn 9"], ["x", "enter", "enter"], **archive)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CRAWL_TUI_HOME"] = home
        os.environ.pop("NO_COLOR", None)
        asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent))
