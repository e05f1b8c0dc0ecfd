import pytest

from crawl_tui.content import reader
from crawl_tui.content.parts import ContentError
from tests.table import text_of


@pytest.fixture
def bx(table):
    game = table("bx")
    game.do("checks off", "add Oru class=mu level=4 hp=12", "add Ys class=cleric level=5 hp=20")
    return game


def foes(game, key="conditions"):
    return [foe[key] for foe in game.show()["fight"]["foes"]]


def timers(game):
    return {timer["name"]: timer["left"] for timer in game.show()["timers"]}


def test_b13_a_prepared_spell_is_cast_once_and_comes_back_with_a_rest(bx):
    bx.do("set Oru spells=shield,shield,knock", "cast Oru shield")
    assert bx.who("Oru")["spells"] == ["shield", "knock"]
    assert "not prepared" in bx.refused("cast Oru sleep")
    bx.do("cast Oru shield")
    assert "already" in bx.refused("cast Oru shield")
    bx.do("rest spells")
    assert bx.who("Oru")["spells"] == ["shield", "shield", "knock"]


def test_b13_slots_go_by_the_spells_level_and_the_classs_list(bx):
    bx.do("cast Oru shield", "cast Oru light")
    assert "level 1" in bx.refused("cast Oru detect magic")
    assert "no spell for a magic-user" in bx.refused("cast Oru bless")
    bx.do("cast Oru invisibility")


def test_a_list_on_a_bare_sheet_brings_its_own_slots_and_a_slip_is_named(arden):
    said = text_of(arden.do("add Oru spells=sleep,sheild"))
    assert 'did you mean "shield"' in said
    assert arden.who("Oru")["spell_slots"] == 2


def test_light_is_a_light_that_lasts_by_who_cast_it(bx):
    bx.do("cast Oru light", "cast Ys light Oru", "cast Oru continual light")
    assert [light[3] for light in bx.lights()] == [10, 12, None]
    bx.do("discard #3", "turn 10", "turn 2")
    assert bx.show()["light"] == "darkness"
    assert "torch" in text_of(bx.do("replace"))


@pytest.mark.parametrize(
    ("met", "faces", "asleep"),
    [
        ("3 orcs, hd 1 and 2 bugbears, hd 3+1", "3,4", [1, 1, 1, 1, 0]),
        ("2 ogres, hd 4+1", "1,1", [1, 0]),
        ("1 troll, hd 6+3", "1,1", [0]),
        ("2 skeletons, hd 1 and 1 orc, hd 1", "8,8", [0, 0, 1]),
    ],
)
def test_sleep_goes_by_hit_dice(bx, met, faces, asleep):
    bx.do(f"fight {met}", f"cast Oru sleep{f' @{faces}' if any(asleep) else ''}")
    assert [len(conditions) for conditions in foes(bx)] == asleep


def test_a_wrong_target_is_refused_and_can_be_done_anyway(bx):
    bx.do("fight 2 skeletons")
    assert "only on the living" in bx.refused("cast Oru sleep")
    assert "not for Ys" in bx.refused("cast Oru magic missile Ys")
    assert "not for foes" in bx.refused("cast Ys cure light wounds 1")
    assert "its own user" in bx.refused("cast Oru shield Ys")
    assert 'no "Nobody"' in bx.refused("cast Ys cure light wounds Nobody")
    bx.do("cast Oru sleep anyway")
    assert ["asleep"] in foes(bx)


def test_modifiers_hold_until_the_timer_ends(bx):
    bx.do("cast Oru shield", "cast Ys bless", "cast Ys protection from evil")
    assert (bx.who("Oru")["armour"], bx.who("Oru")["attack"]) == (15, 1)
    assert timers(bx) == {"shielded": 2, "blessed": 6, "protected": 12}
    bx.do("light lantern", "fight 1 orc, hd 1")
    assert "misses Oru (16 against 17)" in text_of(bx.do("foe 1 Oru ranged @16"))
    assert "misses Ys (9 against 10)" in text_of(bx.do("foe 1 Ys @10"))
    bx.do("end", "turn 1", "turn 4")
    assert (bx.who("Oru")["armour"], bx.who("Oru")["attack"]) == (None, 0)


def test_missile_cure_hold_and_web(bx):
    bx.do("fight 3 bandits, hp 9", "cast Oru magic missile 2 @4", "hurt Oru 9")
    bx.do("cast Ys cure light wounds on Oru @3", "cast Ys hold person @2,1,20")
    assert (foes(bx, "hp"), bx.who("Oru")["hp"]) == ([9, 4, 9], 7)
    assert foes(bx) == [["held"], [], []]
    bx.do("cast Oru web 3 @1,2")
    assert timers(bx) == {"held": 9, "Web": 48, "webbed": 3}


def test_the_invisible_are_not_picked_until_they_attack(bx):
    bx.do("fight 1 orc, hp 50", "cast Oru invisibility Ys")
    assert "Ys" not in text_of(bx.do(*["foe @1"] * 6))
    bx.do("attack Ys")
    assert bx.who("Ys")["conditions"] == []


def test_silence_stops_spells_and_listening(bx):
    bx.do("cast Ys silence")
    assert "silenced" in bx.refused("cast Oru shield")
    assert "nothing can be heard" in text_of(bx.do("listen"))


def test_knock_opens_a_door_and_hold_portal_holds_it(cellar):
    game = cellar("bx", "set Oru slots=5")
    assert "Which door" in game.refused("cast Oru knock")
    assert "sealed" in game.refused("cast Oru knock west")
    game.do("cast Oru knock south", "cast Oru hold portal south @1,1")
    assert "sealed" in game.refused("move south")
    game.do("turn 2", "move south")
    assert game.show()["place"]["id"] == "4"


def test_find_traps_goes_on_into_the_next_room(cellar):
    game = cellar("bx", "set Oru slots=1", "pace walking", "cast Oru find traps")
    assert "finds a trap: pit" in text_of(game.do("move north"))


def test_sleepers_left_in_their_room_sleep_on(cellar):
    game = cellar("bx", "set Oru slots=1", "goto 3", "cast Oru sleep", "end", "goto 1", "goto 3")
    assert game.show()["encounter"] is None
    game.do("fight")
    assert foes(game) == [["asleep"]] * 2
    game.do("end", "goto 1", "skip 1", "goto 3")
    assert game.show()["encounter"]


def test_a_spell_that_is_not_known_spends_its_slot_and_can_be_timed(bx):
    bx.do("cast Oru Fly for 1 hour", "cast Oru sleep on the goblins @1,1,1,1", "cast Oru")
    assert (timers(bx), bx.who("Oru")["spell_slots"]) == ({"Fly": 6, "Sleep": 4}, 1)


def test_b14_oil_burns_for_two_rounds_and_holy_water_only_the_undead(bx):
    bx.do("stock oil=1", "set Ys items=2 holy water", "fight 1 orc, hp 30 and 1 zombie, hp 30")
    bx.do("use Oru oil 1 @5", "round @1,1,4", "round", "round", "use Ys holy water 2 @7")
    assert foes(bx, "hp") == [21, 23]
    assert (bx.show()["stock"], bx.who("Ys")["items"]) == ({"oil": 0}, ["holy water"])
    assert "used up" in bx.refused("use Oru oil 1")
    assert "only on the undead" in bx.refused("use Ys holy water 1")


def test_b14_potions_rope_pole_and_tools(cellar):
    game = cellar("bx", "set Oru items=Potion of healing, Rope, 10 ft pole, Thieves’ tools")
    game.do("hurt Pell 9", "use Oru potion Pell @2", "use Oru rope", "fall Oru 50 @6")
    assert (game.who("Pell")["hp"], game.who("Oru")["hp"]) == (14, 14)
    assert "picks the lock" in text_of(game.do("use Oru tools @6"))
    game.do("pace walking", "goto 2")
    assert "a trap: pit" in text_of(game.do("use Oru pole @1"))
    assert len(game.who("Oru")["items"]) == 3


def test_p5_a_gift_fills_a_slot_costs_hp_and_works_by_the_next_die(vaarn):
    vaarn.do("checks off", "add Ash hp=30 psy=2 gifts=pyrokinesis,force shell,eye beams")
    vaarn.do("fight 1 drone, hp 40", "cast Ash pyrokinesis @2,8", "cast Ash eye beams 1 d12 @3,20")
    assert (vaarn.who("Ash")["hp"], foes(vaarn, "hp")) == (25, [8])
    vaarn.do("end", "cast Ash force shell for 3 turns @1", "turn 3 @4,5")
    assert (vaarn.who("Ash")["hp"], vaarn.who("Ash")["conditions"]) == (15, [])
    assert "no Gift" in vaarn.refused("cast Ash mind lock")


@pytest.mark.parametrize("rules", ["bx", "vaarn"])
def test_every_shipped_spell_and_item_does_something(cellar, rules):
    game = cellar(rules, "set Oru hp=500 max_hp=900", "fight 2 orcs, hp 99")
    content = game.game.now.content
    wares = [name for name, ware in content.wares.items() if ware.effects]
    for line in [*(f"cast Oru {n}" for n in content.spells), *(f"use Oru {n}" for n in wares)]:
        name = line.split(" ", 2)[2]
        door = (content.spells.get(name) if "cast" in line else content.wares[name]).aim == "door"
        log = game.do(f"anyway {line}{' east' if door else ''}")
        assert [told for told in log if told.kind not in ("anyway", "cast", "use")], line
        game.do("undo")
    assert len(content.spells) >= 17 or sum(w.exotica for w in content.wares.values()) == 12


def test_a_campaign_adds_a_spell_and_check_finds_its_mistakes(table, tmp_path):
    path = tmp_path / "hot.toml"
    harm = 'effects = [{ does = "harm", dice = "2d6", save = "spells", save_halves = true }]'
    path.write_text(f'name = "Hot"\n[spells.fireball]\naim = "foes"\n{harm}')
    game = table(campaign=path)
    game.do("add Oru spells=fireball", "fight 2 orcs, hp 9", "cast Oru fireball @1,4,4,20")
    assert foes(game, "hp") == [1, 5]
    path.write_text(f'name = "Hot"\n[spells.fireball]\nlists = ["magic-usr"]\n{harm}')
    with pytest.raises(ContentError, match=r'(?s)harm its own user.*did you mean "magic-user"'):
        reader.load(campaign=path)
