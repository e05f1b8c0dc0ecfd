def test_one_dialog_casts_on_whom_it_suits(play):
    keys = play("fight 2 goblins: HD 1-1", "hurt Pell 3", campaign="salt-stair")
    assert "2d8 Hit Dice" in keys.press("4", "i")
    keys.press("enter", "2", "i", "enter")
    assert [foe["conditions"] for foe in keys.game["fight"]["foes"]] == [["asleep"]] * 2
    assert (keys.who("Oru")["spells"], keys.who("Pell")["hp"] > 2) == (["magic missile"], True)


def test_a_spell_that_is_not_known_is_offered_a_timer(play):
    keys = play("add Oru slots=1", rules="vaarn")
    keys.press("i", "tab", "tab")
    keys.type("Ward")
    keys.press("tab", "6", "enter")
    assert keys.game["timers"] == [{"name": "Ward", "left": 6, "unit": "turn"}]


def test_the_weeks_between_are_one_screen(play):
    keys = play("loot 9000 gp", "hurt Pell 30", "turn 1", "checks off", campaign="salt-stair")
    assert "Town · day 1" in keys.press("x", "j", "enter")
    assert "9,000 XP for treasure" in keys.press("$")
    assert "a level is due" in keys.press("enter")
    assert "Ysolde reaches level 2" in keys.press("l")
    assert "buys 1 oil for 2 gp" in keys.press("b", "o")
    keys.press("enter", "t", "r", "enter", "h", "p")
    assert "9 days of wages" not in keys.press("d", "9")
    assert "27 days of wages" in keys.prose
    assert "A rumour" in keys.press("enter", "v", "s")
    assert "Pell, level 1 thief" in keys.press("e")
    keys.press("enter", "enter", "1", "enter")
    assert (keys.dialogs, keys.game["day"], keys.who("Brann")["status"]) == ([], 10, "benched")


def test_a_game_with_no_party_leaves_with_no_dialog(play):
    keys = play()
    keys.press("x", "enter")
    assert keys.dialogs == []
