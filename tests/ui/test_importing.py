import pytest

from crawl_tui.cli.main import main
from crawl_tui.content import files
from crawl_tui.games import library, save
from crawl_tui.ui.screens.home import Home
from tests.keyboard import Keyboard

DUNGEON = """{"title": "Two Cells", "story": "", "notes": [],
"rects": [{"x": 0, "y": 0, "w": 3, "h": 3}, {"x": 4, "y": 0, "w": 3, "h": 3},
          {"x": 3, "y": 1, "w": 1, "h": 1}, {"x": -1, "y": 1, "w": 1, "h": 1}],
"doors": [{"x": -1, "y": 1, "dir": {"x": 1, "y": 0}, "type": 3},
          {"x": 3, "y": 1, "dir": {"x": 1, "y": 0}, "type": 1}]}"""


@pytest.fixture(autouse=True)
def folder(home, monkeypatch):
    (folder := home / "prep" / "maps").mkdir(parents=True)
    (folder / "cells.json").write_text(DUNGEON)
    (folder / "party.csv").write_text("Name,HP,AC\nZoë,7,14\n", encoding="utf-8")
    (folder / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\x81\x8d")
    monkeypatch.chdir(folder.parent)
    return folder


def pick(keys, name):
    keys.type("maps")
    keys.press("enter")
    keys.type(name)
    return keys.press("enter")


def test_a_dungeon_is_previewed_then_entered_and_can_be_undone(play):
    keys = play("add Oru", "light torch")
    keys.press("I")
    assert "2 rooms" in pick(keys, "cells")
    assert keys.game["place"] is None
    keys.press("enter")
    assert len(keys.game["place"]["exits"]) == 2
    keys.press("u")
    assert keys.game["place"] is None


def test_a_party_joins_the_running_game(play):
    keys = play()
    keys.press("I")
    pick(keys, "party")
    keys.press("enter")
    assert keys.who("Zoë")["max_hp"] == 7


def test_a_wrong_file_is_explained_and_the_picker_stays(play):
    keys = play()
    keys.press("I")
    pick(keys, "photo")
    assert "not text" in keys.prose
    assert "photo.png" in keys.prose


def test_a_pasted_table_can_be_named_and_met_from(play):
    keys = play()
    keys.paste("1-3 2d4 goblins\r\n4-6 2d4 goblins\r\n")
    assert "1-3 2d4 goblins" in keys.prose
    keys.type("Warren")
    keys.press("enter", "e", "e")
    assert 2 <= int(keys.game["encounter"]["text"].partition(" goblins")[0]) <= 8
    keys.press("/")
    keys.type("warren")
    assert "Warren: " in keys.press("enter")
    keys.command("wandering usual")
    keys.press("e", "w", "e", "e")
    assert "goblins," not in keys.game["encounter"]["text"].replace("toll goblins", "")


def test_at_home_an_import_becomes_a_campaign_and_never_replaces_one():
    keys = Keyboard(Home)
    for _ in range(2):
        keys.press("escape", "i")
        pick(keys, "cells")
        assert "New game" in keys.press("enter")
    assert {"Two Cells", "Two Cells 2"} <= set(files.campaigns())
    keys.press("enter")
    assert keys.game["place"]
    keys.close()


def test_new_takes_any_of_them_directly_and_a_solo_game_gets_a_party(folder):
    assert main(["new", "g", "--campaign", str(folder / "cells.json"), "--solo"]) == 0
    assert main(["do", "g", "move east", "reload", f"import {folder / 'party.csv'}"]) == 0
    state = save.read(library.find("g")).now.state
    assert len(state.visited()) == 2
    assert len(state.party) > 1
    assert state.everyone()[-1].name == "Zoë"


def test_a_file_dropped_on_the_window_is_previewed_and_other_words_do_nothing(play, folder):
    for keys in (play(), Keyboard(Home)):
        keys.paste("quit")
        assert not keys.dialogs
        keys.paste(f"'{folder / 'cells.json'}' ")
        assert "2 rooms" in keys.prose
