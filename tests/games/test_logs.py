from pathlib import Path

import pytest

from crawl_tui.games import save
from crawl_tui.games.logs import logs
from crawl_tui.games.timeline import Timeline
from crawl_tui.progress import finished
from tests.table import Table


@pytest.mark.parametrize("edited", [False, True])
def test_the_quick_way_gives_the_same_lines_in_both_formats(tmp_path, edited, monkeypatch):
    monkeypatch.setattr("crawl_tui.journal.disk.CHUNK", 2000)
    path = tmp_path / "old.toml"
    path.write_bytes((Path(__file__).parents[1] / "formats/1/games/refereed.toml").read_bytes())
    table = Table(path)
    table.do("roll 2d6", "note [entry.3.set]", "undo", "roll d20", "add Zed hp=5", "loot 9 Bell")
    table.game.close(checkpoint=True)
    if edited:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    game = save.read(path)
    every = range(game.journal.last + 1)
    assert list(logs(game, every)) == [(n, game.log(n), game.rolls(n)) for n in every]


def test_the_hours_of_a_rest_take_no_room_on_the_timeline():
    game = save.read(Path(__file__).parents[1] / "formats/1/games/camp.toml")
    timeline = finished(Timeline(game).read())
    assert len(timeline.beats(players=False)) < len(timeline.story) / 2
