"""The tables, held to what the engine will ask of them."""

import pytest

from crawl_tui.content import reader
from crawl_tui.engine.solo.phrases import mentioned
from crawl_tui.engine.solo.vocabulary import PROBING
from crawl_tui.generator.dealing import HANDS
from crawl_tui.generator.setting import setting


@pytest.fixture(params=["arden-vul", "vaarn"])
def rules(request):
    return reader.load_rules(request.param)


@pytest.fixture
def words(rules):
    return setting(rules.solo.setting)


@pytest.fixture
def purposes(words):
    own = [
        room
        for one in words.histories
        for room in (one.entrance, one.quest.room, one.set_piece.room, *one.rooms)
    ]
    return [*own, *words.rooms, *words.closets]


def test_no_two_rooms_share_a_name_or_a_sentence(purposes):
    sentences = [sentence for one in purposes for sentence in one.text.split(". ")]
    assert len({one.name for one in purposes}) == len(purposes) >= 200
    assert len(set(sentences)) == len(sentences)


def test_a_name_reads_well_after_the(purposes):
    assert not [one.name for one in purposes if one.name.startswith(("The ", "A "))]


def test_a_hiding_place_is_something_that_the_room_shows(words, purposes):
    for one in (*purposes, *words.plain):
        assert one.spot in one.text.lower(), one.name
        assert mentioned(one.hiding, [one.spot]), one.name


def test_a_secret_is_about_something_that_the_room_shows_and_its_clue_opens_it(purposes):
    for one in purposes:
        if secret := one.secret:
            assert secret.nouns[0] in one.text.lower(), one.name
            assert mentioned(secret.clue, secret.verbs), one.name
            assert mentioned(secret.clue, secret.nouns), one.name
            assert not mentioned(PROBING[0], secret.verbs), one.name


def test_two_sentences_fill_no_more_than_half_the_pane(words, purposes):
    for one in (*purposes, *words.plain):
        assert len(one.text) + max(map(len, one.details), default=0) < 33 * 5, one.name


def test_every_trap_has_a_kind_and_a_sign(words):
    for trap in (*words.traps, *(one.set_piece.trap for one in words.histories)):
        assert trap.kind and trap.sign, trap.name


def test_lairs_are_of_the_rule_sets_creatures(rules, words):
    assert words.lairs.keys() == rules.creatures.keys() >= set(words.guardians)
    for name, lair in words.lairs.items():
        assert bool(lair.manners) == rules.creatures[name].talks, name


def test_a_history_is_whole(words):
    assert len(words.histories) >= HANDS
    for one in words.histories:
        quest = one.quest
        assert all(words.lairs[name].manners for name in one.factions), one.title
        assert {quest.guardian, *one.beasts} <= words.lairs.keys() - one.factions.keys(), one.title
        assert sum(bool(room.secret) for room in one.rooms) == 1, one.title
        assert bool(quest.room.secret) == (quest.kind == "work"), one.title
        # A party that has run out of something must still be able to finish.
        assert not (quest.room.secret and quest.room.secret.needs), one.title
