import os

import platformdirs
import pytest

from crawl_tui.content import files
from crawl_tui.errors import CrawlError
from crawl_tui.games import library, save
from crawl_tui.games.starting import start
from crawl_tui.ui import settings


def names():
    return [game.name for game in library.listing()]


@pytest.mark.parametrize("name", ["../up", "a/b", '[/] Zoë "the <b>" 王', "CON", ".hid.", "100%2F"])
def test_any_name_stays_in_the_folder_and_comes_back_as_typed(name):
    path = start(name)
    assert (path.parent, library.find(name), names()) == (library.folder(), path, [name])


@pytest.mark.parametrize("name", ["", "  ", "x" * 201])
def test_a_game_needs_a_name_that_a_file_can_have(name):
    with pytest.raises(CrawlError, match="needs a name"):
        start(name)


def test_scenario_20_a_name_in_use_is_never_overwritten():
    path, other = start("Tomb"), start("Other")
    before = path.read_bytes()
    for take in (start, lambda n: library.copy(other, n), lambda n: library.rename(other, n)):
        with pytest.raises(CrawlError, match="already a game"):
            take("TOMB")
    assert path.read_bytes() == before


def test_a_game_is_found_in_any_case_or_by_path_and_a_typo_gets_a_hint():
    path = start("Salt Stair")
    assert library.find("salt stair") == library.find(str(path)) == path
    with pytest.raises(CrawlError, match="Salt Stair"):
        library.find("Salt Stare")


def test_the_list_has_the_latest_first_and_names_what_is_unreadable(vaarn):
    vaarn.do("turn @6")
    broken = library.folder() / "Broken.toml"
    broken.write_text("?")
    os.utime(broken, (0, 0))
    latest, oldest = library.listing()
    assert (latest.rules, latest.turn, latest.problem) == ("vaarn", 1, "")
    assert "not a crawl-tui save" in oldest.problem


def test_a_copy_goes_its_own_way(arden):
    arden.do("checks off", "turn")
    copy = library.copy(arden.path, "Copy")
    arden.do("turn")
    assert save.read(copy).now.state.group.turn == 1


def test_an_open_game_is_neither_renamed_nor_deleted(arden):
    for change in (library.delete, lambda path: library.rename(path, "New")):
        with pytest.raises(CrawlError, match="another window"):
            change(arden.path)
    arden.game.close()
    library.rename(arden.path, "New")
    assert names() == ["New"]


def test_a_deletion_can_be_taken_back_even_if_the_name_was_reused():
    path = start("Tomb")
    held = path.read_bytes()
    deleted = library.delete(path)
    assert names() == []
    start("Tomb")
    assert library.restore(deleted).read_bytes() == held
    assert sorted(names()) == ["Tomb", "Tomb 2"]


@pytest.mark.parametrize("rules", ["arden-vul", "vaarn"])
def test_a_blank_game_can_borrow_a_ready_made_party(rules):
    assert len(save.read(start("Full", rules, party=True)).now.state.party) >= 3
    assert save.read(start("Bare", rules)).now.state.party == {}


@pytest.mark.parametrize("name", ["CONIN$", "conout$", "COM¹", "lpt³.x", "nul .txt", "Aux"])
def test_a_name_that_windows_keeps_for_a_device_is_written_otherwise(name):
    path = start(name)
    assert (path.name[0], library.find(name), names()) == ("%", path, [name])


def test_windows_has_the_name_once_and_what_was_in_the_doubled_folder_is_found(home, monkeypatch):
    def windows_folder(name, appauthor=None):
        return str(home / name if appauthor is False else home / name / name)

    monkeypatch.setenv("CRAWL_TUI_HOME", windows_folder("crawl-tui"))
    old = start("Old")
    library.delete(start("Binned"))
    settings.store(settings.Settings(theme="light"))
    (files.home() / "rules").mkdir()
    (files.home() / "rules" / "mine.toml").write_text('extends = "vaarn"')
    monkeypatch.delenv("CRAWL_TUI_HOME")
    monkeypatch.setattr(platformdirs, "user_data_dir", windows_folder)
    monkeypatch.setattr(platformdirs, "user_config_dir", windows_folder)
    assert start("New", "mine").parent == home / "crawl-tui" / "games"
    assert (library.find("old"), sorted(names())) == (old, ["New", "Old"])
    assert library.last_deleted().stem == "Binned"
    assert settings.load().theme == "light"
    settings.path().unlink()
    assert settings.path() == home / "crawl-tui" / "settings.toml"
