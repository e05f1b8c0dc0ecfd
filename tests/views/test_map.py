import pytest
import tomli_w

from crawl_tui.views.audience import Audience
from crawl_tui.views.map import text

REFEREE, PLAYERS = Audience(players=False), Audience(players=True)


@pytest.fixture
def site(table, home):
    """A quiet game in a lit site with these rooms."""

    def opener(rooms, *lines):
        rooms = {key: {"light": "bright", **room} for key, room in rooms.items()}
        party = [{"name": "Oru", "hp": 8}, {"name": "Tam", "hp": 8}]
        campaign = {"name": "Pit", "party": party, "sites": {"pit": {"rooms": rooms}}}
        (path := home / "pit.toml").write_text(tomli_w.dumps(campaign), encoding="utf-8")
        game = table("arden-vul", path)
        game.do("checks off", *lines)
        return game

    return opener


def drawn(game, to=PLAYERS):
    return "\n".join(text.lines(game.game.now, to))


def picture(game, to=PLAYERS):
    """The first level, without its heading or the legend."""
    return drawn(game, to).split("\n\n", 1)[1].rsplit("\n\n", 1)[0]


def where(game, label, to=REFEREE):
    rows = picture(game, to).split("\n")
    return next((row.index(f" {label} "), y) for y, row in enumerate(rows) if f" {label} " in row)


def exit_to(to, way="", **more):
    return {"to": to, "way": way, **more}


def corner():
    return {
        "1": {"exits": [exit_to("2", "east", door="closed"), exit_to("outside", "west")]},
        "2": {"exits": [exit_to("3", "south", door="locked")]},
        "3": {},
    }


def test_players_see_their_own_room_and_a_stub_for_the_exit_not_taken(site):
    assert picture(site(corner())).split("\n") == [
        "┏━━━━━━━┓",
        "⌂  1 @  +─?",
        "┗━━━━━━━┛",
    ]


def test_the_map_grows_as_the_party_goes_and_the_door_stays_open(site):
    assert picture(site(corner(), "move east")).split("\n") == [
        "╭───────╮   ┏━━━━━━━┓",
        "⌂   1   ├─/─┨  2 @  ┃",
        "╰───────╯   ┗━━━L━━━┛",
        "                ?",
    ]


def test_the_referee_sees_the_unexplored_in_broken_lines(site):
    assert "╎   3   ╎" in picture(site(corner()), REFEREE)


def test_a_room_that_was_only_walked_through_is_not_mapped(site):
    rooms = {
        "1": {"exits": [exit_to("22", "east")]},
        "22": {"exits": [exit_to("3", "east")]},
        "3": {},
    }
    game = site(rooms, "pace walking", "move east")
    assert "22 @" in picture(game)
    game.do("move east")
    assert "3 @" in picture(game)
    assert "22" not in picture(game)
    assert "~ not mapped" in drawn(game)


@pytest.mark.parametrize(
    ("door", "sign"), [("closed", "+"), ("stuck", "%"), ("locked", "L"), ("sealed", "X")]
)
def test_each_kind_of_door_has_its_own_sign(site, door, sign):
    game = site({"1": {"exits": [exit_to("2", "east", door=door, key="key")]}, "2": {}})
    assert f"{sign}─?" in picture(game)
    assert f"{sign} {door.replace('closed', 'door')}" in drawn(game)


def test_a_spiked_door_and_a_secret_one_change_their_signs(site):
    exits = [exit_to("2", "east", door="closed"), exit_to("3", "west", secret=True)]
    game = site({"1": {"exits": exits}, "2": {}, "3": {}}, "spike east")
    assert "1 @  !─?" in picture(game)
    assert "s secret, unfound" in drawn(game, REFEREE)
    game.do("reveal")
    assert "?─S  1 @" in picture(game)


def test_a_one_way_exit_is_known_for_one_only_at_its_far_end(site):
    game = site({"1": {"exits": [exit_to("2", "east", one_way=True)]}, "2": {}})
    assert "→" in picture(game, REFEREE)
    assert "→" not in drawn(game)
    game.do("move east")
    assert "├─→─┨" in picture(game)


def test_other_groups_and_dropped_lights_stay_where_they_were_left(site):
    game = site(corner(), "stock torches=2", "light torch Oru", "drop", "split Tam")
    game.do("move east")
    assert "1 &*" in picture(game)
    assert "2 @" in picture(game)
    game.do("light torch Tam", "douse Tam", "drop Tam")
    assert "2 @°" in picture(game)


def test_a_lower_level_is_listed_for_players_once_they_have_mapped_some_of_it(site):
    game = site({"1": {"exits": [exit_to("2", "down")]}, "2": {"level": 2}})
    assert "Pit, level 2" in drawn(game, REFEREE)
    assert "level 2" not in drawn(game)
    assert "▼" in picture(game)
    game.do("move down")
    assert "▲" in drawn(game).split("Pit, level 2")[1]


def test_a_plain_exit_does_not_say_that_it_leads_to_another_level(site):
    def game(level):
        return site({"1": {"exits": [exit_to("2", "east")]}, "2": {"level": level}})

    assert drawn(game(2)) == drawn(game(1))


def measured():
    path = [[3, 1], [4, 1], [5, 1]]
    door = exit_to("2", "east", door="closed", path=path, door_at=[3, 1])
    return {
        "1": {"at": [0, 0], "span": [3, 3], "exits": [door, exit_to("outside", path=[[-1, 1]])]},
        "2": {"at": [6, 1], "span": [3, 1]},
    }


def test_measured_rooms_are_drawn_to_scale_and_a_corridor_only_once_taken(site):
    game = site(measured())
    assert picture(game).split("\n")[2] == "⌂  1 @  +▒?"
    game.do("move east")
    assert picture(game).split("\n") == [
        "╭───────╮",
        "│ · · · │   ┏━━━━━━━┓",
        "⌂ · 1 · /▒▒▒▒  2 @  ┃",
        "│ · · · │   ┗━━━━━━━┛",
        "╰───────╯",
    ]


def test_floors_that_run_into_each_other_have_no_wall_between(site):
    rooms = {
        "1": {"at": [0, 0], "span": [3, 3], "exits": [exit_to("2", "east")]},
        "2": {"cells": [[3, 1], [4, 1], [5, 1], [6, 1], [7, 1]]},
    }
    row = picture(site(rooms, "move east")).split("\n")[2]
    assert not set(row[1:-1]) & set("│┃┼▒")


@pytest.mark.parametrize("rooms", [corner, measured])
def test_nothing_planted_behind_a_secret_door_shows_to_players(site, rooms):
    planted = rooms()
    secret = exit_to("77", "north", secret=True, door="locked")
    planted["77"] = {"exits": [exit_to("88", "west"), exit_to("99", "down")]}
    planted |= {"88": {}, "99": {"level": 2}}
    if rooms is measured:
        # It branches from the known corridor.
        secret |= {"path": [[3, 1], [4, 1], [4, 0], [4, -1]], "door_at": [4, 0]}
        planted["77"] |= {"at": [3, -4], "span": [4, 3]}
    planted["1"]["exits"].insert(0, secret)
    plain, rich = site(rooms()), site(planted)
    for line in ("turn", "move east"):
        plain.do(line), rich.do(line)
        assert drawn(rich) == drawn(plain)
    assert all(number in drawn(rich, REFEREE) for number in ("77", "88", "99"))


def test_coordinates_are_kept_and_rooms_without_them_follow_their_exits(site):
    rooms = {
        "1": {"at": [0, 0], "exits": [exit_to("2"), exit_to("3", "south-west")]},
        "2": {"at": [0, -2]},
        "3": {},
    }
    game = site(rooms)
    (x1, y1), (x2, y2), (x3, y3) = (where(game, label) for label in "123")
    assert abs(x2 - x1) <= 1
    assert x3 < x1
    assert y1 - y2 == 2 * (y3 - y1) > 0


@pytest.mark.parametrize("rooms", [corner, measured])
def test_a_room_dug_in_play_moves_no_other(site, rooms):
    game = site(rooms())
    before = picture(game, REFEREE).split("\n")
    game.do("room Cellar way=south")
    after = picture(game, REFEREE).split("\n")
    assert after[:2] == before[:2]
    assert where(game, str(len(rooms()) + 1))[1] > where(game, "1")[1]


def test_rooms_a_world_apart_name_each_other_and_cost_no_paper(site):
    rooms = {"1": {"at": [0, 0], "exits": [exit_to("2")]}, "2": {"at": [900_000, 900_000]}}
    shown = picture(site(rooms), REFEREE)
    assert "»2" in shown
    assert "»1" in shown
    assert len(shown) < 1000


def test_wide_letters_in_an_id_do_not_push_the_wall_aside(site):
    assert picture(site({"井戸の間": {}})).split("\n")[1] == "┃···· @ ┃"


def test_a_game_with_no_site_has_no_map(arden):
    assert text.lines(arden.game.now, REFEREE) == []
