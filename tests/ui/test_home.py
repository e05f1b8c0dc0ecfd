import os

from crawl_tui.games import library
from crawl_tui.games.starting import start
from crawl_tui.ui.screens.home import Home
from tests.keyboard import Keyboard


def test_one_key_continues_the_latest_game():
    os.utime(start("older"), (1, 1))
    start("newer")
    keys = Keyboard(Home)
    assert "newer · arden-vul" in keys.press("enter")
    assert "older" in keys.press("H")


def test_a_blank_game_under_chosen_rules_with_a_ready_made_party():
    keys = Keyboard(Home)
    keys.press("n", "b", "down", "v", "enter")
    assert keys.game["rules"] == "vaarn"
    assert len(keys.game["party"]) == 3
    keys.close()


def test_rename_copy_delete_and_take_the_deletion_back():
    start("first")
    keys = Keyboard(Home)
    keys.press("r", "a", "/", "b", "enter", "c", "enter")
    assert sorted(game.name for game in library.listing()) == ["a/b", "a/b 2"]
    keys.press("d")
    assert [game.name for game in library.listing()] == ["a/b"]
    keys.press("u")
    assert len(library.listing()) == 2


def test_scenario_20_a_save_that_cannot_be_read_is_listed_and_left_alone():
    path = start("broken")
    path.write_text("not a save")
    keys = Keyboard(Home)
    assert "can't be read" in keys.text
    assert "not a crawl-tui save" in keys.press("enter").replace("\n", "")
    assert path.read_text() == "not a save"
