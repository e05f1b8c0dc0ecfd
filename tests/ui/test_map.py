import pytest

from crawl_tui.games import save
from crawl_tui.ui.screens.watch import Watch
from tests.keyboard import Keyboard


@pytest.fixture
def gallery(home):
    """Thirty lit rooms in a row from west to east, and a crypt under the first."""
    lines = ['name = "Gallery"', '[[party]]\nname = "Oru"\nhp = 8']
    for n in range(101, 131):
        exits = [f'{{ to = "{n + 1}", way = "east" }}'] * (n < 130)
        exits += ['{ to = "201", way = "down" }'] * (n == 101)
        lines.append(f'[sites.g.rooms.{n}]\nname = "Bay"\nlight = "bright"')
        lines.append(f"exits = [{', '.join(exits)}]")
    lines.append('[sites.g.rooms.201]\nname = "Crypt"\nlevel = 2\nlight = "bright"')
    (path := home / "gallery.toml").write_text("\n".join(lines), encoding="utf-8")
    return str(path)


def pane_text(keys):
    box = keys.stage.map_pane.region
    return "\n".join(row[box.x : box.right] for row in keys.text.split("\n")[box.y : box.bottom])


def test_the_pane_follows_the_party_and_an_undo(play, gallery):
    keys = play("checks off", *["move east"] * 6, campaign=gallery, size=(120, 36))
    assert all(label in pane_text(keys) for label in ("106", "107 @", "108"))
    assert "101" not in pane_text(keys)
    keys.press("u")
    assert "106 @" in pane_text(keys)


def test_outside_the_pane_keeps_the_last_site_without_the_party(play, gallery):
    keys = play("checks off", "leave", campaign=gallery, size=(120, 36))
    keys.back_out()
    assert "101" in pane_text(keys)
    assert "@" not in pane_text(keys)


def test_with_no_site_there_is_no_pane_and_the_key_says_why(play):
    keys = play(size=(120, 36))
    assert "Map" not in keys.text
    assert "There is no map" in keys.press("M")
    assert not keys.dialogs


def test_the_full_map_scrolls_stops_at_the_edge_and_comes_back(play, gallery):
    keys = play(campaign=gallery)
    assert "@ party" in keys.press("M")
    far = keys.press(*["right"] * 40)
    assert "130" in far
    assert "101 @" not in far
    assert "130" not in keys.press("left", "left")
    assert "101 @" in keys.press("c")
    keys.press("M")
    assert not keys.dialogs


def test_the_referee_pages_through_levels_that_a_solo_player_has_not_found(play, gallery):
    referee, alone = play(campaign=gallery), play(campaign=gallery, solo=True)
    assert "level 2" in referee.press("M", "pagedown")
    assert "201" in referee.text
    assert "level 1" in referee.press("pageup")
    assert "PgDn" not in alone.press("M")
    assert "no level below" in alone.press("pagedown")
    assert "102" not in alone.press("tab", "tab")


def test_picking_a_room_shows_the_price_before_the_party_moves(play, gallery):
    keys = play("checks off", "move east", "move east", campaign=gallery)
    assert "101 Bay" in keys.press("M", "shift+tab", "shift+tab")
    assert "Travel to" in keys.press("enter")
    assert keys.game["place"]["id"] == "103"
    keys.press("enter")
    assert keys.game["place"]["id"] == "101"


def test_a_click_on_a_room_picks_it(play, gallery):
    keys = play("checks off", "move east", campaign=gallery)
    keys.press("M")
    assert "Travel to" in keys.click("101")
    assert "101 Bay" in keys.prose


def test_a_screen_that_only_watches_offers_no_travel_and_keeps_up(play, gallery):
    table = play("checks off", "move east", campaign=gallery)
    watcher = Keyboard(lambda chosen: Watch(chosen, save.read(table.stage.save.path)))
    watcher.press("M")
    assert "101 Bay" in watcher.click("101")
    assert "travel" not in watcher.text
    table.command("move east")
    watcher.until("103 @")


@pytest.mark.parametrize("size", [(20, 8), (40, 12), (80, 24), (200, 60)])
def test_the_full_map_fits_any_screen(play, gallery, size):
    keys = play(campaign=gallery)
    keys.resize(*size)
    assert "101 @" in keys.press("M")
    assert "102" in keys.press("tab")
