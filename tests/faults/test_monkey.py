"""Random keys, clicks, pastes and window sizes on every screen and dialog."""

import os
import random
import string
from unittest.mock import patch

import pytest

from crawl_tui.games import save
from crawl_tui.games.starting import start
from crawl_tui.ui.actions import ACTIONS
from crawl_tui.ui.screens.home import Home
from crawl_tui.ui.screens.watch import Watch
from tests.chaos import HOSTILE, attempt, random_line
from tests.keyboard import Keyboard
from tests.table import Table

SOAK = int(os.environ.get("CRAWL_TUI_SOAK", "1"))
MOVES = "up down left right tab shift+tab pageup pagedown home end backspace delete wheel_up space"
KEYS = [
    *["enter"] * 25,
    *["escape"] * 8,
    *MOVES.split() * 2,
    *string.ascii_lowercase,
    *string.digits,
    *"[]/+-王",
    *(key for action in ACTIONS for key in action.keys),
]


def game_for(seed):
    dice = random.Random(seed)
    rules = dice.choice(["arden-vul", "vaarn", "hazard-die"])
    rooms = dice.choice([None, 12, 12])
    table = Table(start(HOSTILE[0], rules, "", seed, seed % 3 == 0, seed % 7 != 6, rooms))
    for line in (f"add {HOSTILE[0]} hp=5", f"note {HOSTILE[2]}", f"timer 9 {HOSTILE[4]}"):
        attempt(table, line)
    for _ in range(20):
        attempt(table, random_line(dice, table.game))
    table.game.close()
    return table.path


def monkey(keys, dice, presses):
    for _ in range(presses):
        chance, stage = dice.random(), keys.stage
        if chance < 0.04:
            keys.size = dice.choice([(40, 12), (250, 70), (80, 24), (120, 36)])
        elif chance < 0.08:
            keys.size = dice.randint(40, 130), dice.randint(12, 40)
        elif chance < 0.11:
            stage.take(dice.choice([*HOSTILE, "1. bats\n2. rats", "6 rats", "3"]), paste=True)
        elif chance < 0.14:
            keys.tick()
        elif chance < 0.24:
            clickable = [span.key for row in stage.picture(*keys.size) for span in row if span.key]
            stage.take(dice.choice(clickable or ["x"]))
        else:
            stage.take(dice.choice(KEYS))
        assert keys.text.replace("\n", "").replace("\xa0", "").isprintable()


@pytest.fixture(autouse=True)
def fenced(home, monkeypatch):
    """The monkey can type any path into an export or an import, so it is kept to its own folder."""
    monkeypatch.chdir(home)
    monkeypatch.setattr("crawl_tui.content.files.typed_path", lambda _: home / "typed")
    scandir = os.scandir

    def inside(path="."):
        if not os.path.realpath(path).startswith(str(home)):
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    with patch("crawl_tui.ui.dialogs.picker.scandir", inside), patch("os.fsync"):
        yield


@pytest.mark.parametrize("seed", range(8 * SOAK))
def test_no_key_crashes_the_table_or_the_replay(seed):
    dice, path = random.Random(seed), game_for(seed)
    keys = Keyboard.at_table(path, real_dice=dice.choice(["none", "none", "players", "all"]))
    for _ in range(5):
        monkey(keys, dice, 120)
        if isinstance(keys.stage, Home) or seed % 4:
            keys.stage.end()
            keys = Keyboard.at_table(path if path.exists() else game_for(seed))
    keys.stage.end()


@pytest.mark.parametrize("seed", range(SOAK))
def test_no_key_crashes_the_home_screen_or_the_players_window(seed):
    dice, path = random.Random(seed), game_for(seed)
    monkey(Keyboard(lambda host: Watch(host, save.read(path))), dice, 150)
    for _ in range(8):
        keys = Keyboard(Home)
        monkey(keys, dice, 25)
        keys.stage.end()
