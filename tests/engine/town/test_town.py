import pytest

from crawl_tui.games.starting import start
from tests.table import Table, printed, text_of


@pytest.fixture
def town(table):
    game = table("bx")
    game.do(
        "checks off", "add Brann class=fighter hp=8 coin=100", "add Pell class=thief hp=4 coin=3"
    )
    game.do("turn 1", "leave")
    return game


def coin(game):
    return [one["coin"] for one in game.show()["party"]]


def test_p1_shops_are_in_town_and_take_coin(town):
    town.do("buy Brann 12 torches", "buy Brann oil", "buy Brann food", "buy Brann chain")
    assert (coin(town), town.show()["stock"]) == ([41, 3], {"torches": 12, "oil": 1})
    assert (town.who("Brann")["food"], town.who("Brann")["armour"]) == (7, 14)
    assert "would cost 10 gp, and Pell has 3 gp" in town.refused("buy Pell sword")
    town.do("sell Brann chain", "buy Pell sword anyway", "give Brann Pell 5 sp", "enter")
    assert (coin(town), town.who("Brann")["armour"]) == ([60.5, 0.5], 10)
    assert "in town" in town.refused("buy Brann rope")


def test_p1_treasure_sells_whole_and_its_xp_are_counted_once(town):
    town.do("loot 100 gp and a silver idol (300 gp)", "sell Pell idol", "share")
    assert (coin(town), town.who("Brann")["xp"], town.who("Pell")["xp"]) == ([150, 353], 200, 200)


def test_a_top_up_buys_what_is_counted_as_far_as_the_coin_goes(town):
    town.do("stock torches=6", "set Brann food=0 coin=10", "topup")
    assert (town.show()["stock"], town.who("Brann")["food"]) == ({"torches": 12}, 0)
    assert "too little coin" in town.refused("topup")


def test_p2_one_level_for_each_expedition(town):
    assert "takes 1,200" in town.refused("levelup Pell")
    town.do("set Pell xp=9600 con=16 attack=1", "levelup Pell @3")
    assert (town.who("Pell")["level"], town.who("Pell")["max_hp"]) == (2, 9)
    assert "since the last expedition" in town.refused("levelup Pell")
    town.do(*["enter", "leave", "levelup Pell"] * 3)
    assert (town.who("Pell")["level"], town.who("Pell")["attack"]) == (5, 3)


def test_p4_exotica_are_traded_for_levels_and_goods_slot_for_slot(vaarn):
    vaarn.do("add Ash hp=5 psy=2 items=keyworm, crowbar", "leave", "sell Ash keyworm")
    vaarn.do("levelup Ash str str con @6", "buy Ash water for crowbar")
    ash = vaarn.who("Ash")
    assert (ash["level"], ash["xp"], ash["max_hp"], ash["abilities"]["str"]) == (2, 0, 11, 2)
    assert (ash["items"], ash["water"], ash["coin"]) == ([], 3, 0)


def test_p1_days_cost_heal_and_end_timers_on_their_day(town):
    town.do("hurt Brann 6", "hurt Pell 3", "hire porter Hob", "timer day 5 Rent")
    said = text_of(town.do("downtime 9"))
    assert (coin(town), town.show()["day"], town.turn) == ([100 - 9 - 18, 0, 0], 10, 1)
    assert "It is day 5, 09:10.\nRent ends." in said
    assert "Pell sleeps rough for 6 days" in said
    assert town.who("Brann")["hp"] == 8


def test_p1_pooled_purses_and_a_game_that_tracks_no_coin(town, vaarn):
    town.do("downtime 10 pooled")
    assert coin(town) == [83, 0]
    vaarn.do("add Ash hp=5", "hurt Ash 11", "leave", "downtime 2")
    assert (vaarn.who("Ash")["hp"], vaarn.who("Ash")["wounds"]) == (5, [])


def test_b9_p1_a_hireling_tests_loyalty_after_an_expedition_and_when_unpaid(town):
    town.do("hire porter Hob", "set Hob items=lamp", "enter", "turn 1", "leave", "pay Hob")
    assert "score of 8: it holds" in text_of(town.do("downtime 1 @4,4"))
    assert "loyalty" not in text_of(town.do("downtime 1"))
    assert "Hob quits, leaving the lamp" in text_of(town.do("downtime 100 @6,6"))


def test_a_year_passes_in_one_entry(town):
    entry = town.show()["entry"]
    assert len(town.do("downtime 365")) < 10
    assert (town.show()["entry"], town.show()["day"]) == (entry + 1, 366)


def test_the_dead_lie_where_they_fell_and_stay_on_the_roll(cellar, capsys):
    game = cellar("bx", "set Pell items=locket coin=9", "goto 2", "turn 1", "hurt Pell 30")
    game.do("goto 1", "leave", "bury Pell rollup Wat", "enter with Wat", "goto 2")
    assert "Lying here: Pell's body." in game.show()["place"]["features"]
    assert "locket" in text_of(game.do("take"))
    assert (game.who("Wat")["coin"], game.who("Oru")["status"]) == (9, "benched")
    assert game.show()["expeditions"][0]["dead"] == ["Pell"]
    journal = printed(capsys, "export", game.path)
    assert "## The ledger" in journal
    assert "Pell: day 1, in 2 Gallery" in journal


@pytest.fixture
def cleared(cellar):
    return cellar("bx", "spike east", "goto 3", "fight", "hit all 50", "end", "goto 1", "leave")


def test_p3_a_referee_rolls_the_restocking_sees_it_and_changes_it(cleared):
    assert "Nothing is due" in text_of(cleared.do("downtime 6", "restock"))
    log = cleared.do("downtime 8", "restock @3,2,2,1,1")[-2:]
    assert "3 Kennel: 1d6 cellar hounds, with 20 gp." in text_of(log)
    assert not any(line.players for line in log)
    assert "Nothing is due" in text_of(cleared.do("restock"))
    cleared.do("restock 3 2 orcs", "enter")
    assert "spiked" in str(cleared.show()["place"]["exits"])
    assert "2 orcs" in text_of(cleared.do("goto 3"))
    cleared.do("undo", "restock 3 none", "goto 3")
    assert cleared.show()["encounter"] is None


def test_p3_alone_the_rooms_fill_unseen(cellar, tmp_path):
    cellar()
    game = Table(start("alone", "bx", str(tmp_path / "cellar.toml"), 1, True))
    game.do(
        "checks off", "anyway move east", "fight", "hit all 50", "end", "anyway leave", "skip 700"
    )
    told = [line.text for line in game.do("enter") if line.players]
    assert game.state.newcomers
    assert "moved" not in " ".join(told)
    game.game.close()


def test_a_rumour_leads_to_a_new_site_and_undo_takes_it_back(town):
    (rumour,) = (line for line in town.do("venture 6") if line.kind == "rumour")
    town.do("enter", "turn 1", "leave", "venture 6", "enter")
    sites = town.game.now.content.atlas.sites
    assert len({site.name for site in sites.values()}) == 2
    assert town.show()["expeditions"][1]["site"] in rumour.text
    assert town.state.group.place.startswith(list(sites)[1])
    assert "in town" in town.refused("venture")
    town.do("undo", "undo")
    assert len(town.game.now.content.atlas.sites) == 1
