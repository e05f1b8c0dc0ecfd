from copy import deepcopy

import pytest

from crawl_tui.content import reader
from crawl_tui.content.campaign import Campaign, Content
from crawl_tui.content.site import Exit, Feature, Room, Site
from crawl_tui.content.site_checks import site_problems
from crawl_tui.generator.stocking import stock


@pytest.fixture(params=["arden-vul", "vaarn"])
def rules(request):
    return reader.load_rules(request.param)


def row_of_rooms(length):
    rooms = {
        str(n): Room(
            "Room",
            at=[3 * n, 0],
            span=[2, 2],
            size="small",
            exits=[Exit(str(n + 1), "east", door="closed")] * (n < length),
        )
        for n in range(1, length + 1)
    }
    return Site(rooms=rooms)


def test_a_bare_map_is_filled_and_keeps_its_shape(rules):
    bare = row_of_rooms(24)
    site = stock(bare, rules, 1)
    assert bare == row_of_rooms(24)
    for old, new in zip(bare.rooms.values(), site.rooms.values(), strict=True):
        assert (new.at, new.span, new.size, new.exits) == (old.at, old.span, old.size, old.exits)
    rooms = site.rooms.values()
    assert len({room.name for room in rooms}) == len({room.text for room in rooms}) == 24
    assert {"hidden", "secret"} <= {one.kind for room in rooms for one in room.features}
    assert any(room.traps for room in rooms) and any(room.inhabitants for room in rooms)
    assert list(site_problems(Content(rules, Campaign("Map", sites={"map": site})))) == []
    assert site == stock(bare, rules, 1) != stock(bare, rules, 2)


def test_what_the_map_already_says_is_left_alone(rules):
    site = row_of_rooms(12)
    site.rooms["2"].text = "A well."
    site.rooms["3"].features = [Feature("a boot")]
    site.rooms["4"].inhabitants = "2 bears"
    site.rooms["5"].name, site.rooms["5"].notes = "Passage", "Mine."
    before, after = deepcopy(site.rooms), stock(site, rules, 1).rooms
    assert [after[n] for n in "234"] == [before[n] for n in "234"]
    assert (after["5"].name, after["5"].notes) == ("Passage", "Mine.")
    assert after["5"].text


def test_a_room_named_for_its_purpose_is_described_as_that():
    site = Site(rooms={"1": Room("kitchen")})
    assert "hearth" in stock(site, reader.load_rules("arden-vul"), 1).rooms["1"].text


def test_a_map_with_no_rooms_or_odd_levels_is_no_trouble(rules):
    assert stock(Site(), rules, 1) == Site()
    site = row_of_rooms(20)
    for n, room in enumerate(site.rooms.values()):
        room.level = (-900, 0, 1_000_000)[n % 3]
    assert all(room.text for room in stock(site, rules, 1).rooms.values())
