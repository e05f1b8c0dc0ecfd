"""Sync tools and editors at work on a save that is open."""

import os
import tempfile

import pytest

from crawl_tui.games import library, save
from crawl_tui.journal import spare, writer
from crawl_tui.journal.layout import SaveError
from crawl_tui.journal.writer import ChangedError


def renamed_over(path, data):
    path.with_suffix(".part").write_bytes(data)
    path.with_suffix(".part").replace(path)


def edited_at_the_top(path, _):
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"seed = 1", b"seed = 2", 1))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns + 10**10))


CHANGES = {
    "older": lambda path, older: path.write_bytes(older),
    "renamed over": renamed_over,
    "same size, at the top": edited_at_the_top,
    "same size, at the end": lambda path, _: path.write_bytes(
        path.read_bytes().replace(b"Apples", b"Banana")
    ),
    "longer": lambda path, _: path.write_bytes(path.read_bytes() + b"\n[entry.3]\n[entry.3.end]\n"),
    "emptied": lambda path, _: path.write_bytes(b""),
    "deleted": lambda path, _: path.unlink(),
}


def held(path):
    return path.read_bytes() if path.exists() else None


@pytest.fixture
def older(arden, monkeypatch):
    """The save before its last two entries. It is treated as a large one is."""
    monkeypatch.setattr(writer, "_ALWAYS_READ", 0)
    before = arden.path.read_bytes()
    arden.do("checks off")
    arden.reopen()
    arden.do("note Apples")
    return before


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("moment", ["action", "close", "checkpoint", "idle"])
def test_both_versions_are_kept_whole(arden, older, change, moment):
    shown, journal = arden.path.read_bytes(), arden.game.journal
    CHANGES[change](arden.path, older)
    theirs = held(arden.path)
    assert not arden.game.refresh()
    if moment == "action":
        for line in ("turn", "undo"):
            with pytest.raises(ChangedError):
                arden.do(line)
    elif moment == "idle":
        journal.glance()
        assert not journal.changed
        journal.glance()
    else:
        arden.game.close(checkpoint=moment == "checkpoint")
    (kept,) = set(library.paths()) - {arden.path}
    assert str(kept) in str(journal.changed)
    assert str(arden.path) in str(journal.changed)
    assert (kept.read_bytes(), held(arden.path)) == (shown, theirs)


@pytest.mark.parametrize("put", [renamed_over, lambda path, data: path.write_bytes(data), None])
def test_a_touch_or_an_identical_copy_does_not_stop_play(arden, older, put):
    if put:
        put(arden.path, arden.path.read_bytes())
    os.utime(arden.path, (10**9, 10**9))
    arden.do("turn")
    arden.reopen()
    assert (arden.turn, library.paths()) == (1, [arden.path])


def test_an_untouched_save_is_not_read_through(arden, older, monkeypatch):
    monkeypatch.setattr(writer, "_checksum_of", None)
    arden.do("turn", "undo", "turn")


def test_play_goes_on_once_the_file_is_back_and_nothing_kept_is_written_over(arden, older):
    versions = []
    for _ in range(2):
        versions.append(arden.path.read_bytes())
        arden.path.write_bytes(older)
        assert "Another program" in arden.refused("turn")
        arden.path.write_bytes(versions[-1])
        arden.do("turn")
    assert [held(library.find(f"Game 1 ({mark})")) for mark in ("kept", "kept 2")] == versions


def test_a_large_save_is_copied_behind_play(arden, older, monkeypatch):
    monkeypatch.setattr(spare, "_AT_ONCE", 0)
    monkeypatch.setattr(spare, "_PIECE", 64)
    arden.reopen()
    arden.do("turn", "turn")
    shown = arden.path.read_bytes()
    arden.game.journal._spare.wait()
    arden.path.write_bytes(older)
    arden.game.close()
    assert arden.game.journal.changed.kept.read_bytes() == shown


def test_with_no_room_for_a_spare_play_goes_on_and_no_copy_is_claimed(arden, older, monkeypatch):
    def full(**_):
        raise OSError

    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    arden.reopen()
    arden.do("turn")
    arden.path.write_bytes(older)
    assert "could not be kept" in arden.refused("turn")


@pytest.mark.parametrize("change", ["older", "same size, at the end", "emptied"])
def test_a_reader_never_mixes_two_files(arden, older, change):
    arden.game.close()
    journal = save.read(arden.path).journal
    CHANGES[change](arden.path, older)
    for reading in (journal.entries(0, 2), journal.chunks()):
        with pytest.raises(SaveError, match="Another program"):
            list(reading)


def test_a_reader_follows_an_older_copy_that_has_since_grown_longer(arden, older):
    reader = save.read(arden.path)
    arden.game.close()
    arden.path.write_bytes(older)
    arden.reopen()
    arden.do("add Oru", "note Damson", "note Elders")
    assert reader.refresh()
    assert (reader.now.state, reader.log(2)) == (arden.state, arden.game.log(2))
    assert not reader.refresh()
