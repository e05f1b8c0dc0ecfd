from fractions import Fraction

import pytest

from crawl_tui.engine.forecast import chance_of
from crawl_tui.engine.rehearsal import Rehearsal
from tests.engine.conftest import CELLAR
from tests.engine.memory import ahead, command, tried

RUNS = 300


@pytest.mark.parametrize(("dice", "encounter", "omen"), [(1, 1, 1), (2, 11, 9), (3, 91, 61)])
def test_v3_the_odds_of_a_check(vaarn, dice, encounter, omen):
    checks = vaarn.game.now.content.rules.checks
    assert chance_of(checks, dice, "encounter") == Fraction(encounter, 6**dice)
    assert chance_of(checks, dice, "omen") == Fraction(omen, 6**dice)


def test_a21_a_rest_is_priced_without_being_taken(arden):
    arden.do("add Tam", "light torch Tam")
    price = ahead(arden, "rest long")
    assert (price.turns, price.checks, price.encounter) == (48, 8, 1 - Fraction(5, 6) ** 8)
    assert [(event.nth, event.kind) for event in price.events] == [(6, "light_out"), (6, "dark")]
    assert (arden.turn, arden.lights()) == (0, [("torch", "Tam", True, 6)])


def test_v12_an_open_camp_is_an_even_chance(vaarn):
    assert ahead(vaarn, "rest long").encounter == Fraction(1, 2)
    assert ahead(vaarn, "rest long secure").encounter == 0


def test_v6_forcing_at_plus_two_is_eight_turns_and_76_7_percent(vaarn):
    vaarn.do("add Oru str=2", "light torch Oru 3")
    price = ahead(vaarn, "force")
    assert (price.turns, price.encounter) == (8, 1 - Fraction(5, 6) ** 8)
    assert f"{float(price.encounter):.1%}" == "76.7%"
    assert (price.events[0].nth, price.events[0].text) == (3, "Oru's torch goes out")


@pytest.mark.parametrize(
    ("rules", "before", "line", "turns", "checks", "quiet"),
    [
        ("arden-vul", "turn", "turn 5", 5, 3, Fraction(5, 6) ** 3),
        ("arden-vul", "set Oru speed=9", "move 300 ft", 4, 2, Fraction(5, 6) ** 2),
        ("arden-vul", "turn", "search ransack at the bed", 3, 3, Fraction(5, 6) ** 3),
        ("arden-vul", "obscure light", "search", 2, 1, Fraction(5, 6)),
        ("arden-vul", "turn", "listen", 1, 1, Fraction(5, 6)),
        ("arden-vul", "turn 2", "force", 1, 0, 1),
        ("arden-vul", "turn", "rest brief", 1, 1, Fraction(5, 6)),
        ("arden-vul", "turn", "rest short", 6, 1, Fraction(5, 6)),
        ("arden-vul", "turn", "rest spells", 24, 4, Fraction(5, 6) ** 4),
        ("arden-vul", "turn", "rest long", 48, 8, Fraction(5, 6) ** 8),
        ("vaarn", "noise on", "turn 2", 2, 2, Fraction(25, 36) ** 2),
        ("vaarn", "douse", "move", 3, 3, Fraction(5, 6) ** 3),
        ("vaarn", "checks dice 3", "search", 1, 1, Fraction(125, 216)),
        ("vaarn", "turn", "listen", 1, 1, Fraction(5, 6)),
        ("vaarn", "set Oru str=2", "force", 8, 8, Fraction(5, 6) ** 8),
        ("vaarn", "noise on", "blast", 0, 1, Fraction(25, 36)),
        ("vaarn", "turn", "rest short", 1, 1, Fraction(5, 6)),
        ("vaarn", "turn", "rest long", 48, 0, Fraction(1, 2)),
    ],
)
def test_seeded_runs_agree_with_the_odds_shown(table, rules, before, line, turns, checks, quiet):
    game = table(rules)
    game.do("checks off", "add Oru hp=5", "light torch Oru unlimited", before, "checks on")
    price, what = ahead(game, line), command(game, line)
    assert (price.turns, price.checks, price.encounter) == (turns, checks, 1 - quiet)
    met = 0
    for seed in range(RUNS):
        play = tried(game, what, seed)
        if play.group.encounter:
            met += 1
        else:
            rolled = sum(told.text.startswith("Check ") for told in play.log)
            assert (play.group.turn - game.turn, rolled) == (turns, checks)
    deviation = float(RUNS * quiet * (1 - quiet)) ** 0.5
    assert abs(met - RUNS * price.encounter) <= 3.5 * deviation


def test_a_forecast_is_the_same_whatever_the_dice_will_be(table):
    prices, stops = [], set()
    for seed in range(5):
        game = table("vaarn", seed=seed)
        game.do("add Oru", "light torch Oru")
        state = repr(game.state)
        prices.append([ahead(game, line) for line in ("force", "turn 9", "rest long", "blast")])
        assert repr(game.state) == state
        game.do("force")
        stops.add(game.turn)
    assert len(stops) > 1
    assert all(price == prices[0] for price in prices)


@pytest.mark.parametrize("rules", ["arden-vul", "vaarn"])
def test_a_forecast_is_the_same_whatever_is_hidden(cellar, rules):
    """The room to the north has a trap in both, and in one its own light and an ambush too."""
    loaded = CELLAR.replace('size = "large"', 'light = "bright"\ninhabitants = "9 wolves"')
    bare = "\n".join(x for x in CELLAR.splitlines() if "kind =" not in x and "traps" not in x)
    lines = ("move north", "search", "listen", "listen north", "force east", "rest long")
    games = [cellar(rules, "checks on", "burn 1", text=text) for text in (loaded, bare)]
    first, second = ([ahead(game, line) for line in lines] for game in games)
    assert first == second


def test_joining_is_priced_without_the_job_that_the_others_left_off(arden):
    arden.do("add Oru", "add Pell", "split Pell", "rest short @1", "wave", "switch")
    assert ahead(arden, "join").turns == 3


def test_resuming_a_wait_is_priced_without_the_job_behind_it(arden):
    arden.do("add Oru", "rest short @1", "wave", "turn 3 @1", "wave")
    assert ahead(arden, "resume").turns == 2


@pytest.mark.parametrize("line", ["job 97 Dig", "turn 61", "job 40 Dig + job 73 Map"])
def test_skipping_the_quiet_turns_changes_no_price(either, monkeypatch, line):
    either.do("add Tam", "add Oru", "light lantern Tam 35", "light torch Oru", "timer 52 Ward")
    quick = ahead(either, line)
    monkeypatch.setattr(Rehearsal, "skip_quiet_turns", lambda play: None)
    assert quick == ahead(either, line)


def test_the_price_of_a_very_long_job_rehearses_few_of_its_turns(arden, monkeypatch):
    turns, skip = [], Rehearsal.skip_quiet_turns
    monkeypatch.setattr(Rehearsal, "skip_quiet_turns", lambda play: turns.append(skip(play)))
    assert ahead(arden, "job 10000 Dig").checks == 5000
    assert len(turns) < 10
