"""An entry's size follows what changed, not how much there is."""

import random
from unittest.mock import patch

from crawl_tui.games.starting import start
from tests.table import Table, text_of


def growth(game, *lines):
    before = game.path.stat().st_size
    with patch("os.fsync"):
        game.do(*lines)
    return game.path.stat().st_size - before


def test_ten_times_the_loot_takes_about_ten_times_the_bytes(table):
    names = random.Random(1)
    few, many = (
        growth(table(), *(f"loot 10 gem of {names.getrandbits(64):x}" for _ in range(number)))
        for number in (100, 1000)
    )
    assert many < 12 * few


def test_a_room_a_rule_and_a_table_are_small_entries_in_a_large_site(home):
    game = Table(start("Vast", "arden-vul", seed=1, generate=200))
    (home / "weather.txt").write_text("1. rain\n2. hail\n")
    for line in ("room Annex", "link 9", "rule checks.every=3", f"import {home / 'weather.txt'}"):
        assert growth(game, line) < 2_000, line
    game.reopen()
    assert game.game.now.content.rules.checks.every == 3
    assert "Annex" in text_of(game.do("goto 201", "table weather"))
    game.game.close()
