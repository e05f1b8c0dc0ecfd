"""What holds for any site, however tangled or carelessly measured."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from crawl_tui.content.campaign import Campaign, Content
from crawl_tui.content.site import Exit, Room, Site
from crawl_tui.engine.state import Group, Known, RoomRecord, State
from crawl_tui.games.states import Moment
from crawl_tui.views.audience import Audience
from crawl_tui.views.map import levels, text
from crawl_tui.views.map.geometry import Box
from crawl_tui.views.map.knowledge import Knowledge
from crawl_tui.views.map.sheet import BLANK

WAYS = ["north", "south", "east", "west", "northeast", "southwest", "up", "down", "left", ""]
STYLES = ["nothing", "some at", "some measured"]


def tangle(dice, style, size=18):
    def cell(far):
        return [dice.randint(-far, far), dice.randint(-far, far)]

    rooms = {}
    for number in range(size):
        ends = [str(dice.randrange(size)) for _ in range(dice.randint(0, 2))]
        exits = [
            Exit(
                to=to,
                way=dice.choice(WAYS),
                door=dice.choice(["open", "closed", "locked"]),
                secret=dice.random() < 0.2,
                one_way=dice.random() < 0.15,
            )
            for to in ends + ["outside"] * (dice.random() < 0.1)
        ]
        room = Room(exits=exits, level=1 + (number > 0 and dice.random() < 0.2))
        if style == "some at" and dice.random() < 0.6:
            room = replace(room, at=cell(4))
        elif style == "some measured" and dice.random() < 0.7:
            room = replace(room, at=cell(14), span=[dice.randint(0, 5), dice.randint(-1, 4)])
        rooms[str(number)] = room
    return rooms


def moment(rooms, mapped):
    state = State("g", {"g": Group("g", "s/0")})
    state.rooms = {f"s/{key}": RoomRecord(Known.MAPPED) for key in ["0", *mapped]}
    return Moment(0, None, state, Content(None, Campaign("S", sites={"s": Site(rooms=rooms)})), {})


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("seed", range(6, 12))
def test_a_window_shows_just_what_the_whole_map_has_there(style, seed):
    dice = random.Random(seed)
    rooms = tangle(dice, style)
    now = moment(rooms, dice.sample(sorted(rooms), 10))
    for players in (False, True):
        level = levels.Level.of(Knowledge(now, Audience(players)), "s/0")
        whole = level.chart.draw(level.known).squares
        for x, y in dice.sample(sorted(whole), 4):
            window = Box(x - 15, y - 4, x + 14, y + 3)
            shown = [square.glyph for row in level.picture(window) for square in row]
            assert shown == [whole.get(at, BLANK).glyph for at in window.points()]


@pytest.mark.parametrize("style", STYLES[:2])
@pytest.mark.parametrize("seed", range(6))
def test_no_two_rooms_overlap_and_none_moves_as_more_is_explored(style, seed):
    rooms = tangle(random.Random(seed), style, size=60)
    early, late = (
        levels.Level.of(Knowledge(moment(rooms, mapped), Audience(True)), "s/0")
        for mapped in (list(rooms)[:10], rooms)
    )
    assert all(early.chart.box(place) == late.chart.box(place) for place in early.rooms)
    assert not any(a.meets(b) for a, b in combinations(map(late.chart.box, late.rooms), 2))


@pytest.mark.parametrize("seed", range(20))
def test_a_secret_wing_changes_nothing_that_players_see(seed):
    dice = random.Random(seed)
    rooms = {
        str(n): Room(exits=[Exit(to=str(dice.randrange(n)), way=dice.choice(WAYS))] if n else [])
        for n in range(14)
    }
    planted = dict(rooms)
    for number in range(5):
        host, door = dice.choice(sorted(rooms)), Exit(to=f"x{number}", way=dice.choice(WAYS))
        exits = [replace(door, secret=True), *planted[host].exits]
        planted[host] = replace(planted[host], exits=exits)
        planted[door.to] = Room(level=dice.randint(1, 2))
    mapped = dice.sample(sorted(rooms), 9)
    plain, rich = (moment(one, mapped) for one in (rooms, planted))
    assert text.lines(rich, Audience(True)) == text.lines(plain, Audience(True))
    extents = [levels.Level.of(Knowledge(m, Audience(True)), "s/0").extent for m in (plain, rich)]
    assert extents[0] == extents[1]


def test_only_the_rooms_near_the_window_are_looked_at():
    rooms = {str(n): Room(exits=[Exit(to=str(n + 1), way="east")]) for n in range(2000)}
    level = levels.Level.of(Knowledge(moment(rooms | {"2000": Room()}, []), Audience(False)), "s/0")
    assert len(level.chart.near(level.window(level.middle_of("s/900"), 60, 20))) < 10
