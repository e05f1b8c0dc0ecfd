from fractions import Fraction

import pytest

from crawl_tui.commands.line import parse
from crawl_tui.engine.forecast import chance_of, forecast


def ahead(game, line):
    content = game.game.now.content
    return forecast(game.state, content, parse(line, game.state, content).command)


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
