from unittest.mock import patch

from crawl_tui.games import save
from crawl_tui.games.game import Game
from crawl_tui.journal import layout, reader, writer


def test_a_save_cut_at_any_byte_of_its_last_entries_has_every_whole_entry(tmp_path):
    """On the journal alone, so that each of the hundreds of openings is quick."""
    path, states = tmp_path / "cut.toml", [{}, {"a": "Zoë 王"}, {"a": "]\n[entry.9.end]\n"}]
    writer.create(path, {}, {"state": {}})
    journal = writer.Writer(path)
    ends = [journal.end]
    for entry in ({"set": states[1]}, {"state": states[1]}, {"set": states[2]}):
        journal.append([entry])
        ends.append(journal.end)
    journal.close()
    whole, states = path.read_bytes(), [states[0], states[1], *states[1:]]
    for size in range(ends[0], len(whole) + 1):
        path.write_bytes(whole[:size])
        last = sum(end - 1 <= size for end in ends) - 1
        assert reader.Journal(path).state_at(last) == states[last]
        with patch("os.fsync"):
            journal = writer.Writer(path)
            side = journal.set_aside_torn_write()
            journal.close()
        assert (journal.last, path.read_bytes()) == (last, whole[: ends[last]])
        assert (side.read_bytes() if side else b"").strip() == whole[ends[last] : size].strip()
        if side:
            side.unlink()


def test_a_real_game_cut_anywhere_in_its_last_turns_opens_and_plays_on(arden):
    arden.do("checks off", "light torch")
    arden.reopen()
    start = arden.path.stat().st_size
    arden.do("turn 2")
    arden.game.close(checkpoint=True)
    whole = arden.path.read_bytes()
    for size in range(start, len(whole), 61):
        arden.path.write_bytes(whole[:size])
        turns = min(2, len(layout.END.findall(whole[start:size])))
        assert save.read(arden.path).now.state.group.turn == turns
        with Game(arden.path) as game:
            assert next(iter(game.now.state.lights.values())).left == 6 - turns


def test_a_checkpoints_big_tables_are_compressed_and_come_back_whole(tmp_path):
    state = {"visited": {f"site/{n}": n % 3 for n in range(2000)}, "turn": 4}
    writer.create(path := tmp_path / "big.toml", {}, {"state": state})
    assert path.stat().st_size < 10_000
    assert reader.Journal(path).state_at(0) == state
