import json

import pytest

from crawl_tui.content.site_checks import doubts
from crawl_tui.content.writer import campaign_toml
from crawl_tui.engine.encounters import bands
from crawl_tui.errors import CrawlError
from crawl_tui.importers.dungeons.watabou_notes import read_note
from crawl_tui.notation.items import Item
from tests.importers.helpers import content_of, donjon, imported, rules, watabou
from tests.table import text_of

VAULT = """
 111    222 333
E111+###222L333>
 111    222 333
  '
  #   444
  ###S444
  #   444
  +
 555
 555
"""
NOTES = {
    "1": "A stone head, sneezes when touched.",
    "2": "A door with a keyhole to the east.",
    "3": "A gold torc hidden under a flagstone.",
    "4": "A mossy crate holds a key and some gold.",
    "5": "A hermit. Knows the way.",
}


def site_of(result):
    assert not list(doubts(content_of(result)))
    (site,) = result.campaign.sites.values()
    return site


def reached(result, passable=lambda one: True):
    atlas = content_of(result).atlas
    queue = [atlas.entrance(*result.campaign.sites)]
    for place in queue:
        queue += {way.to for way in atlas.ways(place) if passable(way.exit)} - set(queue)
    return {place.rpartition("/")[2] for place in queue} - result.passages


def test_a_watabou_dungeon_keeps_its_shape():
    result = imported(watabou(VAULT, NOTES))
    site = site_of(result)
    assert (result.kind, result.rooms, result.warnings) == ("Watabou dungeon", 5, [])
    assert (site.entrance, site.rooms["1"].at, site.rooms["1"].span) == ("1", [-19, -20], [3, 3])
    ways = {way.way: way.exit for way in content_of(result).atlas.ways("test-vault/1")}
    assert (ways["west"].to, ways["south"].name) == ("outside", "archway")
    east = ways["east"]
    assert (east.to, east.door, east.door_at, east.feet) == ("2", "closed", [-16, -19], 70)
    assert east.path == [[-16, -19], [-15, -19], [-14, -19], [-13, -19]]
    assert "Stairs to the east" in site.rooms["3"].text


def test_a_secret_door_off_a_branching_corridor_hides_only_what_is_behind_it():
    result = imported(watabou(VAULT, NOTES))
    assert reached(result) == {"outside", *"12345"}
    assert reached(result, lambda one: not one.secret) == {"outside", *"1235"}
    assert sum(one.secret for room in site_of(result).rooms.values() for one in room.exits) == 1


def test_two_doors_between_the_same_rooms_stay_two():
    file = json.loads(watabou("E11+22\n 11 22\n 11S22"))
    file["doors"][-1]["dir"]["x"] = -1
    ways = content_of(imported(json.dumps(file))).atlas.ways("test-vault/2")
    assert sorted((way.way, way.exit.secret) for way in ways) == [("west", False), ("west", True)]


def test_a_note_tells_the_players_only_what_they_see():
    rooms = site_of(imported(watabou(VAULT, NOTES))).rooms
    assert [rooms[n].text for n in "145"] == ["A stone head.", "A mossy crate.", "A hermit."]
    assert "torc" not in rooms["3"].text
    assert [rooms[n].notes for n in "1345"] == [NOTES[n] for n in "1345"]
    assert [(one.kind, one.items) for one in rooms["4"].features] == [
        ("hidden", [Item("key"), Item("some gold")])
    ]


def test_rooms_with_no_note_take_numbers_that_no_note_has():
    assert site_of(imported(watabou(VAULT, {"2": "A well."}))).rooms.keys() == {*"12345", "p1"}
    assert site_of(imported(watabou(VAULT, {"2": "A well."}))).rooms["2"].text == "A well."


def test_the_key_is_found_and_opens_the_lock(table, tmp_path):
    path = tmp_path / "vault.toml"
    path.write_text(campaign_toml(imported(watabou(VAULT, NOTES)).campaign, "vaarn"), "utf-8")
    game = table(campaign=path)
    game.do("add Oru hp=8", "light torch", "checks off", "move east")
    assert "locked" in game.refused("move east")
    game.do("move west", "move south", "move east anyway")
    assert "finds a key and some gold" in text_of(game.do("search"))
    game.do("take", "move west", "move north", "move east")
    assert "opens to the key" in text_of(game.do("move east"))


def test_a_lock_with_no_key_gets_one_only_where_it_cannot_be_forced():
    locked = watabou(VAULT, {"2": NOTES["2"]})
    result = imported(locked)
    holder = next(n for n, room in site_of(result).rooms.items() if room.features)
    assert holder in reached(result, lambda one: one.door != "locked" and not one.secret)
    assert f"skeleton key was hidden in {holder}" in result.warnings[0]
    assert not imported(locked, "vaarn").warnings


def test_a_special_door_with_no_keyhole_in_its_note_is_only_a_door():
    rooms = site_of(imported(watabou(VAULT))).rooms.values()
    assert "locked" not in {one.door for room in rooms for one in room.exits}


def test_a_room_with_no_way_in_is_joined_and_named():
    result = imported(watabou(" 11  22\nE11  22"))
    assert reached(result) == {"outside", "1", "2"}
    assert "2 to 1" in result.warnings[0]
    site_of(result)


def test_a_corridor_with_many_doors_is_cut_into_stretches():
    picture = "\n".join([" " + "11 " * 30, " " + "+  " * 30, "#" * 91])
    file = json.loads(watabou(picture.replace("1", " ").replace("#", "E", 1)))
    file["rects"] += [{"x": x - 19, "y": -21, "w": 2, "h": 2} for x in range(0, 90, 3)]
    result = imported(json.dumps(file))
    atlas = content_of(result).atlas
    assert (result.rooms, len(reached(result))) == (30, 31)
    assert max(len(atlas.ways(place)) for place in atlas.rooms) <= 6


def test_stocking_keeps_the_map_and_the_notes():
    plain = imported(watabou(VAULT, {"4": NOTES["4"]}, water=[{"x": -19, "y": -12}]))
    stocked = [site_of(plain.stocked(rules("arden-vul"), seed)) for seed in range(5)]
    assert any(room.inhabitants for site in stocked for room in site.rooms.values())
    for site in stocked:
        assert site.rooms["4"].at == site_of(plain).rooms["4"].at
        (wet,) = (room.text for room in site.rooms.values() if room.at == [-19, -12])
        assert wet.endswith(". Water covers part of the floor.")
        assert Item("key") in site.rooms["4"].features[0].items
    assert not any(room.inhabitants for room in site_of(plain).rooms.values())
    with pytest.raises(CrawlError, match="no dungeon"):
        imported("1. Rats\n2. Bats").stocked(rules("arden-vul"), 1)


PIT = """
#
#   111 222
###+111S222
#   111 222
#    =
#   333
###'333
"""
DETAILS = {
    "1": {
        "monster": [
            "Mole King (cr 2, xx 1) and 3 x Mole (cr 1/4, xx 2); hard, 600 xp",
            "--",
            "Treasure: 250 sp; 5 gp",
        ],
        "room_features": "A magical font in the center of the room poisons whomever drinks, and "
        'someone has scrawled "A trap, and more" on the east wall',
    },
    "2": {
        "hidden_treasure": [
            "Hidden (DC 20 to find) Trapped and Locked Tin Chest (10 hp)",
            "Pin Trap: DC 10 to find, DC 10 to disable;\n    1d4 piercing damage",
            "--",
            "1,000 cp, 2 pp, 2 x opal (50 gp), Wand of Moths (rare, dmg 1)",
        ]
    },
}
DOORS = {
    "+": {"desc": "Trapped and Stuck Oak Door (DC 15 to break)", "trap": "Axe Trap (2d6 damage)"},
    "S": {"desc": "Secret (DC 25 to find) Stone Door", "secret": "It is behind a rug"},
}


def pit(bleed=0):
    mark = {"row": 3 + bleed, "col": bleed}
    more = {
        "egress": [{"row": 0, "col": 0, "dir": "north"}],
        "corridor_features": {"a": {"detail": "Falling Net", "marks": [mark]}},
        "wandering_monsters": {"1": "4 x Mole, lost", "2": "Mole King and 2 x Mole, singing"},
    }
    return imported(donjon(PIT, DETAILS, DOORS, bleed, **more))


def test_padding_changes_nothing():
    assert pit(bleed=4).campaign == pit().campaign


def test_donjon_doors():
    result = pit()
    ways = {way.way: way.exit for way in content_of(result).atlas.ways("test-pit/1")}
    assert {way: (one.door, one.name, one.secret) for way, one in ways.items()} == {
        "west": ("stuck", "oak door", False),
        "east": ("closed", "stone door", True),
        "south": ("stuck", "portcullis", False),
    }
    assert (ways["west"].trap.name, ways["west"].trap.damage) == ("Axe Trap", "2d6")
    assert (ways["east"].difficulty, ways["east"].found) == ("hard", "It is behind a rug.")
    assert reached(result, lambda one: not one.secret) == {"outside", "1", "3"}


def test_donjon_monsters_can_be_counted():
    result = pit()
    site, content = site_of(result), content_of(result)
    rows = content.tables[site.encounters[0]].rows
    met = [site.rooms["1"].inhabitants, *(row.text for row in rows)]
    assert [bands.in_text(content, text)[0].dice for text in met] == ["4", "4", "3"]


def test_donjon_secrets_stay_out_of_the_text():
    site = site_of(pit())
    assert site.rooms["1"].text == (
        "There is a font at the center of the room. "
        'Someone has scrawled "A trap, and more" on the east wall.'
    )
    assert "poisons" in site.rooms["1"].notes
    assert [(one.kind, one.coin) for one in site.rooms["1"].features] == [("hidden", 30)]
    (chest,), (pin,) = site.rooms["2"].features, site.rooms["2"].traps
    assert (chest.name, chest.coin, chest.items) == ("a tin chest", 130, [Item("Wand of Moths")])
    assert (pin.name, pin.damage, site.rooms["2"].text) == ("Pin Trap", "1d4", "")
    hall = site.rooms[site.entrance]
    assert ([trap.name for trap in hall.traps], hall.text) == (["Falling Net"], "")


def test_a_cave_has_no_doors_and_is_given_an_entrance():
    result = imported(donjon(" 11##  \n111###22\n 11  #22"))
    assert reached(result) == {"outside", "1", "2"}
    assert len(site_of(result).rooms["1"].cells) == 7
    assert "no entrance" in result.warnings[0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rects": [{"x": 0, "y": 0, "w": "wide", "h": 2}]}, r"damaged.*rects\[0\].w"),
        ({"rects": [{"x": 0, "y": 0, "w": 999, "h": 999}]}, "250,000 cells"),
        ({"rects": [], "doors": []}, "no rooms"),
    ],
)
def test_a_damaged_dungeon_is_refused(change, cause):
    with pytest.raises(CrawlError, match=cause):
        imported(watabou(VAULT, **change))


def test_what_lies_close_by_a_body_is_found_and_the_body_is_seen():
    room = read_note("A dead tinker, a tin whistle close by.")
    assert room.text == "A dead tinker."
    assert [feature.items for feature in room.features] == [[Item("tin whistle")]]
