from crawl_tui.ui import settings
from crawl_tui.ui.actions import ACTIONS


def test_no_two_actions_share_a_key():
    keys = [key for action in ACTIONS for key in action.keys]
    assert len(keys) == len(set(keys))


def test_a_remapped_key_is_taken_from_its_old_action_and_shown_in_the_footer(play):
    keys = play(keys={"turn": ["n"]})
    assert "n turn" in keys.press("n", "space")
    assert (keys.game["turn"], keys.dialogs) == (1, [])


def test_an_unknown_action_is_named_and_the_usual_keys_stay(play):
    keys = play(keys={"tunr": ["n"]})
    assert 'did you mean "turn"' in keys.text
    assert "Turn 1" in keys.press("space")


def test_settings_are_kept_with_the_users_own_keys(play):
    settings.path().write_text('[keys]\nturn = "."\n')
    keys = play(keys=settings.load().keys)
    keys.press(",", "down", "l", "down", "r", "enter")
    assert settings.load() == settings.Settings(theme="light", bell=True, keys={"turn": ["."]})
    keys.press("e", "e")
    assert keys.rung == 1
