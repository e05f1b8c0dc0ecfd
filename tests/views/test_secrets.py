"""Scenario 23: planted words reach no output for players."""

import pytest

from crawl_tui.games import save
from crawl_tui.ui.screens.replay import Replay
from crawl_tui.ui.screens.watch import Watch
from crawl_tui.views.audience import Audience
from tests.keyboard import Keyboard
from tests.table import printed

CAMPAIGN = """
name = "Pit"
party = [{ name = "Oru", hp = 20, search = 0 }]
lights = { Oru = "lantern" }
tables.plantedtable.rows = ["plantedrow"]
[sites.pit.rooms.1]
name = "Porch"
text = "A bare porch."
notes = "plantednotes"
traps = [{ name = "plantedtrap" }]
features = [
    { name = "plantedhidden", kind = "hidden", coin = 7777 },
    { name = "plantedsecret", kind = "secret", verbs = ["plantedverb"], nouns = ["plantednoun"] },
]
exits = [
    { to = "planted2", way = "north", door = "locked", key = "plantedkey" },
    { to = "planted3", way = "east", secret = true, name = "planteddoor" },
    { to = "outside", way = "south" },
]
[sites.pit.rooms.planted2]
name = "Plantedroom"
text = "plantedtext"
inhabitants = "3 plantedbeasts"
[sites.pit.rooms.planted3]
name = "Plantedcloset"
level = 2
"""
LINES = ["checks off", "secret plantednote", "roll secret 1d77777", "turn", "note Plain to see"]


@pytest.fixture(params=["refereed", "solo"])
def game(request, table, tmp_path):
    (tmp_path / "pit.toml").write_text(CAMPAIGN)
    game = table(campaign=tmp_path / "pit.toml", solo=request.param == "solo")
    game.do(*LINES)
    if not game.state.solo:
        game.do("timer secret 5 plantedtimer", "table plantedtable", "encounter 2 plantedwights")
        game.do("secret plantedundone", "undo")
    return game


def clean(text):
    return "planted" not in text.lower() and "7777" not in text


def test_no_printed_output_for_players_holds_a_secret(game, capsys):
    players = [] if game.state.solo else ["--players"]
    outputs = [["show"], ["show", "--json"], ["recap"], ["recap", "--all"]]
    outputs += [["export", "--format", name] for name in ("markdown", "lonelog")]
    outputs += [["show", "--json", "--at", n] for n in game.game.story(game.game.now.cursor.head)]
    for verb, *options in outputs:
        text = printed(capsys, verb, game.path, *options, *players)
        assert clean(text), text
    for verb, *options in outputs[2:6]:
        assert "Plain to see" in printed(capsys, verb, game.path, *options, *players)
        assert "lantednote" in printed(capsys, verb, game.path, *options, "--spoilers")


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
def test_the_players_window_and_replay_hold_no_secret(game, size):
    watch = Keyboard(lambda chosen: Watch(chosen, save.read(game.path)), size)
    assert "Porch" in watch.text
    assert clean(watch.text + watch.press("M", "pagedown"))

    replay = Keyboard(lambda chosen: Replay(chosen, save.read(game.path), Audience(True)), size)
    for entry in range(game.game.now.entry + 1):
        replay.press("g")
        replay.type(f"entry {entry}")
        assert clean(replay.press("enter") + replay.press("p") + replay.press("v"))
        replay.press("escape")
    assert clean(replay.press("S", "tab"))
    replay.press("escape", "/")
    replay.type("lantedn")
    assert "Nothing in the log says" in replay.press("enter")


def test_no_dialog_forecast_or_refusal_tells_a_solo_player_a_secret(table, tmp_path):
    (tmp_path / "pit.toml").write_text(CAMPAIGN.replace("tables.plantedtable", "tables.other"))
    game = table(campaign=tmp_path / "pit.toml", solo=True)
    for line in (
        "move a",
        "move east",
        "move zzz",
        "force a",
        "unlock a",
        "reveal",
        "goto p",
        "hint",
    ):
        assert clean(game.refused(line))
    game.game.close()
    keys = Keyboard.at_table(game.path, size=(140, 40))
    for key in ("m", "s", "d", "r", "k", "v", "M", "a", "e", "Z", "S"):
        assert clean(keys.press(key) + keys.press("down")), keys.text
        keys.back_out()
    keys.close()
