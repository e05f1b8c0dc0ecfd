import pytest

from crawl_tui.games import library
from crawl_tui.ui.screens.home import Home


@pytest.fixture
def keys(play):
    """A table at turn 2, whose save has just been put back to turn 1."""
    keys = play("checks off", "turn")
    path = keys.stage.game.path
    older = path.read_bytes()
    keys.press("space")
    path.write_bytes(older)
    return keys


@pytest.mark.parametrize(
    ("key", "name", "turn"), [("ctrl+k", "game 1 (kept)", 3), ("ctrl+o", "game 1", 2)]
)
def test_a_dialog_says_where_both_are_and_either_can_be_played(keys, key, name, turn):
    keys.press("space", "space", "enter", "q")
    assert "game1(kept).toml" in keys.prose.replace(" ", "")
    assert (len(keys.dialogs), keys.game["turn"]) == (1, 2)
    keys.press(key)
    keys.press("space")
    assert (keys.stage.game.name, keys.game["turn"], keys.dialogs) == (name, turn, [])
    assert len(library.paths()) == 2


def test_it_opens_over_another_dialog_which_keeps_what_was_typed(keys):
    assert "The save has changed" in keys.press("n", "x", "y", "z", "enter")
    assert "xyz" in keys.press("escape")
    keys.press("enter", "ctrl+g")
    assert (type(keys.stage), keys.dialogs) == (Home, [])
    assert "game 1 (kept)" in keys.text


def test_it_opens_with_no_key_pressed(keys):
    keys.until("The save has changed")


def test_it_opens_on_the_way_home(keys):
    keys.call(keys.stage.go_home)
    assert "The save has changed" in keys.settle()


def test_what_was_being_typed_can_be_pasted_into_the_kept_game(keys):
    keys.press("n", "x", "y", "z", "enter")
    assert "ctrl+v will paste it" in keys.prose
    assert "xyz" in keys.press("ctrl+k", "n", "ctrl+v")
