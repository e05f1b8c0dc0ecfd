import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawl_tui.commands.line import VERBS, completions
from crawl_tui.errors import CrawlError
from tests.table import text_of


@pytest.fixture
def game(arden):
    arden.do("add Oru hp=8", "add Orla hp=8", "add Pell hp=8", "light torch Pell")
    return arden


@pytest.mark.parametrize(
    ("begun", "offers"),
    [
        ("esc", ["escape"]),
        ("hurt or", ["hurt Oru", "hurt Orla"]),
        ("light ca", ["light candle"]),
        ("rest s", ["rest short", "rest spells"]),
        ("rest long co", ["rest long cold"]),
        ("set Pell fo", ["set Pell food="]),
        ("checks o", ["checks on", "checks off"]),
        ("zzz", []),
        ("note Or", []),
    ],
)
def test_completion(game, begun, offers):
    assert completions(begun, game.state, game.game.now.content) == offers


def test_a_name_matches_in_any_case_or_by_a_unique_beginning(game):
    game.do("HURT oru 1", "hurt p 2")
    assert [one["hp"] for one in game.show()["party"]] == [7, 8, 6]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("trun", "turn"),
        ("hurt Or 1", "Oru or Orla"),
        ("hurt Pall 1", "Pell"),
        ("light trch", "torch"),
        ("rest shrot", "short"),
        ("set Oru fod=1", "food"),
        ("set Oru hp=lots", "whole number"),
        ("hurt Oru -3", "negative"),
        ("turn 0", "from 1"),
        ("turn @4", "left over"),
        ("turn @1;2", "@7,12"),
        ("add oru", "already"),
        ("", "empty"),
        ("time 25:00", "23:59"),
        ("undo now", "more than"),
        pytest.param("rule checks.every=" + "9" * 5000, "checks.every", id="thousands of digits"),
        pytest.param("rule checks.every=" + "[" * 5000, "checks.every", id="thousands of lists"),
    ],
)
def test_bad_input_gets_one_line_with_the_way_out(game, line, hint):
    message = game.refused(line)
    assert hint in message
    assert "\n" not in message


def test_free_text_keeps_what_looks_like_dice_or_options(game):
    assert text_of(game.do('note "meet" me @4 anyway')) == '"meet" me @4 anyway'


def test_double_zero_is_a_hundred(game):
    assert game.start("roll d% @00").rolls[0].faces == [100]


WORDS = [
    "Oru",
    "Pell",
    "torch",
    "hooded",
    "short",
    "on",
    "off",
    "dice",
    "to",
    "all",
    "anyway",
    "secret",
    "0",
    "2",
    "-1",
    "1d6",
    "@1",
    "#1",
    "hp=",
    "hp=3/",
    "food+=1",
    "items=",
    "status=dead",
    "oil=1",
    "number=2",
    '"',
    "=",
    ",",
    "王",
    "ß",
    "\ud800",
    "9" * 30,
    "[[x]]",
]


@settings(max_examples=300)
@given(verb=st.sampled_from(sorted(VERBS)), words=st.lists(st.sampled_from(WORDS), max_size=3))
def test_any_line_is_done_or_refused_in_words(game, verb, words):
    line, before = " ".join([verb, *words]), game.game.now.entry
    assert all(len(x) > len(line) for x in completions(line, game.state, game.game.now.content))
    try:
        game.do(line)
    except CrawlError as refusal:
        assert str(refusal)
        assert game.game.now.entry == before
    else:
        assert game.game.now.entry > before


def test_a_kind_of_light_is_meant_before_a_name_that_begins_with_it(arden):
    arden.do("add Ann", "add Torchbearer", "light torch Ann", "light lantern Torchbearer")
    arden.do("douse torch")
    assert arden.lights() == [("torch", "Ann", False, 6), ("lantern", "Torchbearer", True, 24)]


@pytest.mark.parametrize(
    ("typed", "name", "turns"),
    [("1 hour Ward", "Ward", 6), ("15 minutes Ward", "Ward", 2), ("3 Hour glass", "Hour glass", 3)],
)
def test_a_timer_takes_hours_and_minutes(arden, typed, name, turns):
    arden.do(f"timer {typed}")
    assert arden.show()["timers"] == [{"name": name, "left": turns, "unit": "turn"}]


@pytest.mark.parametrize("line", ["add Bea hp = 4", "add Bea, hp=4", "add Bea, hp=4, food=1"])
def test_loose_punctuation_is_no_part_of_a_name(arden, line):
    arden.do(line)
    assert arden.who("Bea")["hp"] == 4


def test_a_number_of_foes_can_be_spelled_out(arden):
    arden.do("fight two wolves")
    assert [foe["name"] for foe in arden.show()["fight"]["foes"]] == ["wolf", "wolf"]
