import pytest


@pytest.fixture
def keys(play):
    """Pell has scouted ahead for four turns; Brann waits in the hall by a low torch."""
    lines = ["checks off", "add Brann", "add Pell", "stock torches=4", "move Hall"]
    keys = play(*lines, "light torch Brann 3", rules="arden-vul")
    keys.press("g", "2", "tab", "tab", "1", "enter")
    keys.command("move Crypt")
    keys.press("space", "space", "space")
    return keys


def test_a_split_takes_stock_and_the_screen_says_who_is_behind(keys):
    assert keys.game["stock"] == {"torches": 1}
    assert "4 turns behind" in keys.press("tab")
    assert "4 turns ahead" in keys.press("g")


def test_joining_is_priced_by_the_group_that_has_to_wait(keys):
    keys.press("tab", "C", "tab", "g")
    assert "4 turns · 31% chance of an encounter (2 checks)" in keys.prose
    assert "Brann's torch goes out on the 3rd · then darkness" in keys.prose
    keys.press("down", "down")
    assert "chance" not in keys.prose


@pytest.mark.parametrize(("key", "place"), [("j", "=hall"), ("h", "=crypt")])
def test_go_to_them_or_bring_them_here(keys, key, place):
    assert "1 more turn to join" in keys.press("g", key)
    keys.press("enter")
    assert (keys.game["turn"], keys.game["groups"]) == (5, [])
    assert keys.stage.now.state.group.place == place


def test_a_split_needs_someone_to_stay(play):
    keys = play("add Brann", "add Pell")
    keys.press("g", "1", "2", "enter")
    assert "someone to stay" in keys.prose
