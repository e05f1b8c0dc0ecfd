import pytest

from tests.table import text_of, turns_of


@pytest.fixture
def game(arden):
    arden.do("checks off", "add Brann hp=9", "add Tam hp=4", "add Pell hp=5", "move Hall")
    return arden


def burning(game):
    return {light.kind: light.left for light in game.state.lights.values()}


def clocks(game):
    return {group["name"]: group["turn"] for group in game.show()["groups"]}


def test_each_group_has_its_own_place_pace_light_and_turn(game):
    game.do("light torch Tam", "split Pell name=Scouts", "pace walking", "move Crypt", "turn")
    assert (game.show()["light"], clocks(game)) == ("darkness", {"Brann": 1, "Scouts": 3})
    assert text_of(game.do("switch")) == "Over to Brann's group, 2 turns behind."
    assert (game.show()["light"], game.show()["pace"]) == ("bright", "cautious")
    assert text_of(game.do("switch")) == "Over to Scouts."


def test_c8_a_split_switches_neither_checks_nor_noise_back(vaarn):
    vaarn.do("add Oru", "add Pell", "noise on", "split Pell")
    assert "(of 6, 5)" in text_of(vaarn.do("turn @6,5"))


def test_c5_torches_belong_to_a_group_and_are_pooled_on_joining(game):
    game.do("stock torches=5")
    assert "only 5" in game.refused("split Pell torches=6")
    game.do("split Pell torches=2", "light torch Pell")
    assert game.show()["stock"] == {"torches": 1}
    game.do("join")
    assert game.show()["stock"] == {"torches": 4}


def test_a_light_or_timer_burns_once_by_the_clock_of_the_group_that_has_it(game):
    game.do("light torch Tam", "light lantern Pell", "timer Pell 9 Ward", "timer 9 Bless")
    game.do("split Pell", "turn 3")
    assert burning(game) == {"torch": 6, "lantern": 21}
    assert {t.name: t.left for t in game.state.timers.values()} == {"Ward": 6, "Bless": 9}
    game.do("join")
    assert (burning(game), game.turn, clocks(game)) == ({"torch": 3, "lantern": 21}, 4, {})
    assert [timer["left"] for timer in game.show()["timers"]] == [6, 6]


def test_a_light_left_lying_burns_by_the_latest_clock(game):
    game.do("light torch Tam", "drop", "split Pell", "turn 2")
    assert burning(game) == {"torch": 4}
    game.do("switch", "turn 2")
    assert burning(game) == {"torch": 4}
    game.do("turn")
    assert burning(game) == {"torch": 3}


@pytest.mark.parametrize("fall", ["drop", "hurt Tam 20"])
@pytest.mark.parametrize("then", [[], ["turn", "pickup Brann"], ["switch", "turn"]])
def test_a_light_dropped_by_the_group_behind_skips_no_turn(game, fall, then):
    game.do("light torch Tam", "split Pell", "turn 3", "switch", fall, *then, "join")
    assert burning(game) == {"torch": 6 - (game.turn - 1)}


def test_a_light_picked_up_by_the_group_behind_burns_no_turn_twice(game):
    game.do("light torch Tam", "drop", "split Pell", "turn 3", "switch", "pickup Tam", "join")
    assert burning(game) == {"torch": 3}
    game.do("turn")
    assert burning(game) == {"torch": 2}


def test_c3_joining_goes_turn_by_turn_and_stops_for_a_timer_the_dark_and_an_encounter(game):
    game.do("light torch Tam 3", "timer 1 Bless", "split Pell", "turn 7", "switch", "checks on")
    game.do("join @6")
    assert clocks(game) == {"Brann": 2, "Pell": 8}
    assert turns_of("dark", game.do("resume @6")) == [4]
    assert turns_of("encounter", game.do("resume @1")) == [6]
    assert text_of(game.do("resume @6")).endswith("The groups join.")
    assert (game.turn, clocks(game)) == (8, {})


@pytest.mark.parametrize(
    ("meanwhile", "turn"),
    [(["fight"], 4), (["fight", "end"], 4), (["switch", "turn 2", "switch"], 6)],
)
def test_an_interrupted_join_still_ends_level_after_a_clock_has_moved(game, meanwhile, turn):
    game.do("split Pell", "move Crypt", "turn 2", "switch", "checks on", "join here @1")
    game.do("checks off", *meanwhile, "resume")
    assert (game.turn, clocks(game), game.state.group.place) == (turn, {}, "=hall")


@pytest.mark.parametrize(
    ("lines", "place"),
    [
        (["join"], "=hall"),
        (["join here"], "=crypt"),
        (["switch", "join Pell"], "=crypt"),
        (["switch", "join Pell here"], "=hall"),
    ],
)
def test_the_groups_meet_at_the_others_place_or_here(game, lines, place):
    game.do("light torch Tam", "drop", "split Pell", "move Crypt", *lines)
    assert (game.state.group.place, game.turn, clocks(game)) == (place, 2, {})
    assert game.show()["light"] == ("bright" if place == "=hall" else "darkness")


def test_whichever_group_joins_the_other_a_fight_goes_on_with_them_all(game):
    game.do("split Pell", "switch", "turn 2", "fight ogre", "join here")
    assert (game.turn, clocks(game), game.show()["fight"]["round"]) == (3, {}, 1)
    game.do("undo", "join")
    assert (game.turn, clocks(game), game.show()["fight"]["round"]) == (3, {}, 1)


def test_a_join_that_stopped_follows_the_group_into_a_third(game):
    game.do("timer 1 Bless", "split Tam Pell", "turn 3", "split Pell", "switch Brann", "join Pell")
    game.do("switch Tam", "join Pell", "switch", "resume")
    assert (game.turn, clocks(game)) == (4, {})


def test_in_a_site_two_groups_in_one_room_share_its_light(cellar):
    game = cellar("arden-vul", "split Pell")
    assert game.show()["light"] == "bright"
    game.do("move north")
    assert game.show()["light"] == "darkness"


def test_c10_the_expedition_goes_on_while_any_group_is_below(game):
    assert "expedition is over" not in text_of(game.do("split Pell", "hurt Pell 20"))


def test_the_turns_left_to_join_count_a_fight_on_the_way(game):
    game.do("split Pell", "turn 4", "switch", "checks on", "join @1", "fight", "end")
    assert game.show()["unfinished"] == "2 more turns to join"


def test_those_who_are_in_a_fight_are_joined_in_it(game):
    game.do("split Pell", "fight 2 orcs", "join")
    assert (len(game.show()["fight"]["foes"]), clocks(game)) == (2, {})


def test_a_group_pays_out_of_its_own_loot(game):
    game.do("loot 100 gp", "split Tam", "loot 200 gp")
    game.do("encounter 2 bandits", "card reaction=calm", "offer coin")
    loot = {group.name: group.loot[0].value for group in game.state.groups.values()}
    assert loot == {"Brann": 100, "Tam": 150}


def test_a_standing_order_to_keep_a_light_goes_with_both_groups(arden):
    arden.do("add Al", "add Bo", "keeplit on", "split Bo")
    assert [group.keeps_lit for group in arden.state.groups.values()] == [True, True]
