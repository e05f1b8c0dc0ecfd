import random
import shutil

import pytest

from crawl_tui.commands.line import parse
from crawl_tui.errors import CrawlError
from crawl_tui.games import save
from crawl_tui.games.game import Game
from tests.table import text_of


def test_undo_names_what_it_took_back_and_stops_at_the_start(arden):
    assert "light torch" in text_of(arden.do("light torch", "undo"))
    assert "nothing to undo" in arden.refused("undo")
    arden.do("note else")
    assert "nothing to redo" in arden.refused("redo")


@pytest.mark.parametrize("checkpoint", [False, True])
def test_undo_and_redo_work_across_reopenings_and_checkpoints(arden, checkpoint):
    states = [arden.state]
    for line in ("checks off", "add Oru hp=5", "turn 190", "turn 20", "hurt Oru 2"):
        arden.do(line)
        states.append(arden.state)
    for line, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in expected:
            arden.reopen(checkpoint)
            arden.do(line)
            assert arden.state == state


def test_scenario_16_a_turn_passed_again_has_the_same_roll(vaarn):
    for _ in range(10):
        first = vaarn.start("turn").rolls
        vaarn.do("undo", "roll 3d6")
        assert vaarn.start("turn").rolls == first


def test_the_players_dice_are_asked_for_and_the_referees_are_not(vaarn):
    assert vaarn.start("turn", real="players").question is None
    doing = vaarn.start("turn", real="all")
    assert (doing.question.sides, vaarn.turn) == (6, 1)
    with pytest.raises(CrawlError, match="d6 has no 7"):
        vaarn.game.answer(doing, 7)
    vaarn.game.answer(doing, 5)
    assert (doing.question, doing.rolls[0].faces, vaarn.turn) == (None, [5], 2)


def test_the_app_can_roll_one_die_or_the_rest(arden):
    seeded = arden.start("roll 4d20").rolls[0].faces
    arden.do("undo")
    doing = arden.start("roll 4d20", real="all")
    arden.game.answer(doing, None)
    arden.game.answer(doing, 13)
    arden.game.answer(doing, None, roll_the_rest=True)
    assert doing.rolls[0].faces == [seeded[0], 13, *seeded[2:]]


def test_a_bad_face_late_in_a_command_refuses_all_of_it(vaarn):
    assert "d6 has no 9" in vaarn.refused("turn 3 @6,6,9")


def test_c11_a_solo_player_is_never_asked_for_a_secret_roll(table):
    game = table("vaarn", solo=True)
    assert game.start("turn", real="all").question is None
    assert game.turn == 1


def test_scenario_22_the_one_file_plays_and_replays_without_its_campaign(table, tmp_path):
    campaign = tmp_path / "mine.toml"
    campaign.write_text('name = "Mine"\nencounters = "t"\ntables.t.rows = ["1d4 quokkas"]\n')
    game = table(campaign=campaign)
    game.do("turn")
    copied = shutil.copy(game.path, tmp_path / "elsewhere.toml")
    campaign.unlink()
    with Game(copied) as other:
        met = other.do(parse("turn @1,3", other.now.state, other.now.content))
        assert "3 quokkas" in text_of(met.log)
        assert [other.at(n).state.group.turn for n in range(3)] == [0, 1, 2]


@pytest.mark.parametrize("campaign", ["salt-stair", "rain-archive"])
@pytest.mark.parametrize("solo", [False, True])
def test_random_play_can_be_replayed_and_undone_to_the_start(table, campaign, solo):
    game, chance = table(campaign=campaign, solo=solo), random.Random(7)
    names = [one["name"] for one in game.show()["party"]]
    plain = "turn,turn 4,resume,abandon,accept,wave,reroll,encounter,omen,rest short,rest long"
    plain += ",escape,leave,enter,enter,replace,douse,skip,noise on,timer 3 Ward,pickup"
    named = "hurt ? 2d6,heal ? 4,light torch ?,drop ?,bench ?,unbench ?,rescue ?,escape ?,wound ?"
    lines = f"{plain},{named}".split(",")
    states = {0: game.state}
    for _ in range(120):
        before = game.state
        try:
            game.do(chance.choice(lines).replace("?", chance.choice(names)))
        except CrawlError:
            assert game.state == before
        else:
            states[game.game.now.entry] = game.state
    replay = save.read(game.path)
    assert {entry: replay.at(entry).state for entry in states} == states
    for state in list(states.values())[-2::-1]:
        game.do("undo")
        assert game.state == state
