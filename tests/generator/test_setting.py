"""The tables, held to what the engine will ask of them."""

import pytest

from crawl_tui.content import reader
from crawl_tui.engine.solo.vocabulary import PROBING
from crawl_tui.generator.setting import setting
from crawl_tui.importers.common.vocabulary import mentions


@pytest.fixture(params=["arden-vul", "vaarn"])
def rules(request):
    return reader.load_rules(request.param)


@pytest.fixture
def words(rules):
    return setting(rules.solo.setting)


def test_a_hiding_place_is_something_that_the_room_shows(words):
    for one in (*words.rooms, *words.entrances, *words.closets, *words.plain):
        assert one.spot in one.text.lower(), one.name
        assert mentions(one.hiding, [one.spot]), one.name


def test_a_secret_is_about_something_that_the_room_shows_and_its_clue_opens_it(words):
    for one in words.rooms:
        if secret := one.secret:
            assert secret.nouns[0] in one.text.lower(), one.name
            assert mentions(secret.clue, secret.verbs), one.name
            assert mentions(secret.clue, secret.nouns), one.name
            assert not mentions(PROBING[0], secret.verbs), one.name


def test_two_sentences_fill_no_more_than_half_the_pane(words):
    for one in (*words.rooms, *words.entrances, *words.closets, *words.plain):
        assert len(one.text) + max(map(len, one.details)) < 33 * 5, one.name


def test_lairs_are_of_the_rule_sets_creatures_and_in_rooms_that_exist(rules, words):
    assert words.lairs.keys() == rules.creatures.keys() >= set(words.guardians)
    for name, lair in words.lairs.items():
        assert set(lair.likes) <= {one.name for one in words.rooms}, name
        assert bool(lair.greeting) == rules.creatures[name].talks, name
