import pytest

from crawl_tui.games.starting import start
from tests.keyboard import Keyboard


@pytest.fixture
def play():
    """Open a new game's table, give it some commands, and hand over the keyboard."""
    opened = []

    def opener(
        *lines, campaign="", rules="", seed=1, solo=False, party=None, rooms=None, **settings
    ):
        path = start(f"game {len(opened) + 1}", rules, campaign, seed, solo, party, rooms)
        opened.append(keys := Keyboard.at_table(path, **settings))
        for line in lines:
            keys.command(line)
        return keys

    return opener
