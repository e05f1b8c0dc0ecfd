"""The shipped adventures are whole and fair."""

from typing import get_args

import pytest

from crawl_tui.content import files, reader
from crawl_tui.content.row_text import LINK
from crawl_tui.content.site import OUTSIDE, Door
from crawl_tui.content.site_checks import doubts
from crawl_tui.engine.encounters import bands

STEPS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}
CLIMBS = {"up": -1, "down": 1}


@pytest.fixture(scope="module", params=["salt-stair", "rain-archive"])
def content(request):
    return reader.load(campaign=files.shipped_campaigns()[request.param])


@pytest.fixture
def site(content):
    (only,) = content.campaign.sites.values()
    return only


def entrance(content):
    return content.atlas.entrance(next(iter(content.campaign.sites)))


def within_reach(content, start):
    """The places and items open to a party that never finds anything hidden or secret."""
    atlas, reached = content.atlas, {start}
    while True:
        rooms = [atlas.rooms[place] for place in reached - {OUTSIDE}]
        items = {i.name for r in rooms for f in r.features if f.kind == "obvious" for i in f.items}
        onward = {
            way.to
            for place in reached
            for way in atlas.ways(place)
            if not way.exit.secret
            if way.exit.door not in ("locked", "sealed") or way.exit.key in items
        }
        if onward <= reached:
            return reached, items
        reached |= onward


def test_it_passes_check(content, site):
    assert list(doubts(content)) == []
    assert len(site.rooms) >= 20


def test_it_has_every_kind_of_room(site):
    rooms = site.rooms.values()
    for key in (
        "light",
        "obscured",
        "barrable",
        "safe",
        "encounters",
        "inhabitants",
        "reaction",
        "says",
        "sound",
        "notes",
        "traps",
    ):
        assert any(getattr(room, key) for room in rooms), key
    assert {room.size for room in rooms} == {"small", "moderate", "large"}
    assert len({room.level for room in rooms}) == len(set(site.encounters)) > 1
    features = [one for room in rooms for one in room.features]
    assert {one.kind for one in features if one.coin} == {"obvious", "hidden", "secret"}
    assert all(trap.sign for room in rooms for trap in room.traps)


def test_it_has_every_kind_of_exit(site):
    exits = [one for room in site.rooms.values() for one in room.exits]
    assert {one.door for one in exits} == set(get_args(Door))
    for key in ("secret", "one_way", "trap"):
        assert any(getattr(one, key) for one in exits), key
    assert OUTSIDE in {one.to for one in exits}
    assert len(exits) >= len(site.rooms) + 5, "too few loops"


def test_the_entrance_is_dark_and_quiet(content):
    room = content.atlas.rooms[entrance(content)]
    assert (room.light, room.inhabitants, room.traps) == (None, "", [])
    first = room.exits[0]
    assert (first.door, first.trap, first.secret) == ("open", None, False)


def test_the_goal_is_behind_nothing_hidden(content, site):
    assert site.goal.item in within_reach(content, entrance(content))[1]
    assert site.goal.ending


def test_no_room_is_a_prison(content):
    for place in content.atlas.rooms:
        ways = content.atlas.ways(place)
        # A room behind a lock is left by the door that was opened to get in.
        if any(way.exit.door not in ("locked", "sealed") and not way.exit.secret for way in ways):
            reached = within_reach(content, place)[0]
            assert OUTSIDE in reached, place


def test_the_map_agrees_with_the_exits(site):
    rooms = site.rooms
    assert len({(room.level, *room.at) for room in rooms.values()}) == len(rooms)
    for number, room in rooms.items():
        for one in (one for one in room.exits if one.to != OUTSIDE):
            there, (east, south) = rooms[one.to], STEPS.get(one.way, (0, 0))
            assert there.at == [room.at[0] + east, room.at[1] + south], (number, one.to)
            assert there.level == room.level + CLIMBS.get(one.way, 0), (number, one.to)


def test_every_creature_has_figures_and_wanderers_have_omens(content, site):
    rows = [row.text for table in content.campaign.tables.values() for row in table.rows]
    assert any(LINK.search(row) for row in rows)
    for row in (row for row in rows if not LINK.search(row)):
        assert bands.in_text(content, row)[0].creature.omen, row
    for room in (room for room in site.rooms.values() if room.inhabitants):
        assert bands.in_text(content, room.inhabitants)[0].creature.text, room.name


def test_each_secret_has_a_hint_and_is_named_in_plain_view(content):
    for place, room in content.atlas.rooms.items():
        secrets = [one for one in room.features if one.kind == "secret"]
        secrets += [way.exit for way in content.atlas.ways(place) if way.exit.secret]
        for secret in secrets:
            assert secret.hint, place
            assert secret.nouns[0] in room.text.lower(), place


def test_room_texts_fit_a_small_pane(site):
    assert [room.name for room in site.rooms.values() if not 0 < len(room.text) <= 165] == []
