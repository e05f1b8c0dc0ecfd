import random
from datetime import datetime, timedelta

import pytest

from crawl_tui.games import entries, library, save
from crawl_tui.games.timeline import Timeline
from crawl_tui.journal.layout import SaveError
from crawl_tui.progress import finished
from tests.chaos import attempt, random_line
from tests.table import Table


def timeline_of(table):
    return finished(Timeline(save.read(table.path)).read())


@pytest.mark.parametrize("seed", range(4))
def test_the_replayed_state_at_every_entry_is_the_one_that_play_had(table, seed, monkeypatch):
    monkeypatch.setattr("crawl_tui.games.game.CHECKPOINT_EVERY", 40)
    played = table(campaign=("salt-stair", "rain-archive")[seed % 2], seed=seed, solo=seed > 1)
    dice, had = random.Random(seed), {0: played.state}
    while played.game.journal.last < 250:
        attempt(played, "undo" if dice.random() < 0.1 else random_line(dice, played.game))
        had[played.game.now.entry] = played.state

    replay = save.read(played.path)
    walked, states = replay.at(0), []
    for entry in range(replay.journal.last + 1):
        walked = replay.at(entry, walked)
        states.append(walked.state)
    assert {entry: states[entry] for entry in had} == had
    for entry in reversed(range(replay.journal.last + 1)):
        walked = replay.at(entry, walked)
        assert walked.state == states[entry]
    for entry in dice.sample(range(len(states)), 15):
        assert replay.at(entry).state == states[entry]

    timeline = timeline_of(played)
    assert list(timeline.story) == list(replay.story(replay.now.cursor.head))[::-1]
    assert list(timeline.turns) == [state.group.turn for state in states]


def test_what_was_undone_is_not_in_the_story(arden):
    arden.do("note one", "note two", "undo", "note three")
    assert list(timeline_of(arden).story) == [0, 1, 4]


def test_a_break_of_hours_begins_a_new_session(arden, monkeypatch):
    for hours in (0, 1, 170, 171, 340):
        at = datetime.now().astimezone().replace(microsecond=0) + timedelta(hours=hours)
        monkeypatch.setattr(entries, "stamp", lambda at=at: {"at": at})
        arden.do("note on")
    timeline = timeline_of(arden)
    assert [[timeline.story[at] for at in timeline.session(n)] for n in (1, 2, 3)] == [
        [0, 1, 2],
        [3, 4],
        [5],
    ]


def test_a_save_with_windows_line_ends_has_the_same_timeline(arden):
    arden.do("checks off", "light torch", "turn 6", "undo", "turn 2")
    before = timeline_of(arden)
    arden.path.write_bytes(arden.path.read_bytes().replace(b"\n", b"\r\n"))
    after = timeline_of(arden)
    assert (after.story, after.turns, after.light) == (before.story, before.turns, before.light)


def test_an_entry_that_the_scan_cannot_read_is_reported(arden):
    arden.do("note one", "note two")
    arden.path.write_bytes(
        arden.path.read_bytes().replace(b'"note one"\nafter', b'"note one"\nfirst')
    )
    with pytest.raises(SaveError, match="damaged at line"):
        timeline_of(arden)


def test_a_search_finds_log_text_in_any_case_and_not_the_keys_of_the_file(arden):
    arden.do('note ZOË yodels "hi"', "light torch", "note zoë again", "note undone zoë", "undo")
    timeline = timeline_of(arden)
    assert finished(timeline.mentioning("Zoë")) == [1, 3]
    assert finished(timeline.mentioning('yodels "hi"')) == [1]
    assert finished(timeline.mentioning("pulse")) == []


def test_a_branch_starts_from_any_entry_and_leaves_the_old_game_alone(arden):
    arden.do("checks off", "light torch", "turn 4")
    saved = arden.path.read_bytes()
    branch = Table(library.copy(arden.path, "What if", 4))
    assert (branch.turn, branch.lights()) == (2, [("torch", None, True, 4)])
    branch.do("undo", "douse")
    branch.game.close()
    assert arden.path.read_bytes() == saved


def test_a_rewind_can_be_taken_back_and_done_again_after_reopening(arden):
    arden.do("checks off", "light torch", "turn", "note lost", "turn", "rewind 3")
    assert (arden.turn, list(timeline_of(arden).story)) == (1, [0, 1, 2, 3, 6])
    arden.reopen(checkpoint=True)
    arden.do("undo")
    assert (arden.turn, list(timeline_of(arden).story)) == (2, [0, 1, 2, 3, 4, 5])
    arden.do("redo")
    assert arden.lights() == [("torch", None, True, 5)]
    assert "entries 0 to" in arden.refused("rewind 99")
