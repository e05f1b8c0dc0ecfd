"""The real app in a real pty, ended in every way that a process can be."""

import json
import os
import random
import re
import signal
import subprocess
import sys
import time

import pytest

from crawl_tui.games import save

if sys.platform == "win32":
    pytest.skip("needs a pty and POSIX signals", allow_module_level=True)

from tests.terminal import APP, Terminal

LEFT_THE_SCREEN = b"\x1b[?1049l"


@pytest.fixture
def path(arden):
    arden.do("checks off", "light lantern", "secret Plantedword")
    arden.game.close()
    return arden.path


def opened(path, argv=APP):
    app = Terminal([*argv, "play", path])
    app.wait_for("? help")
    return app


def turn_shown(app):
    return int(re.search(r"Turn (\d+)", app.text)[1])


def test_kill_9_at_random_moments_loses_no_turn_that_was_shown(path):
    dice = random.Random(8)
    for _ in range(4):
        with opened(path) as app:
            began = turn_shown(app)
            app.press(
                " " * 300, lambda text, began=began: f"Turn {began} " not in text, pause=0.002
            )
            time.sleep(dice.random() / 20)
            app.process.kill()
            app.finished()
            assert save.read(path).now.state.group.turn >= turn_shown(app) > began


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM])
def test_a_signal_loses_nothing_and_frees_the_game(path, ending):
    with opened(path) as app:
        app.press("   ", "Turn 3 ")
        app.process.send_signal(ending)
        app.finished()
        # After a hang-up there is no terminal to put back.
        assert LEFT_THE_SCREEN in app.output or ending == signal.SIGHUP
    done = subprocess.run([*APP, "do", path, "--json", "turn"], capture_output=True, check=True)
    assert json.loads(done.stdout)["log"][0]["turn"] == 4


def test_a_second_writer_is_turned_away_and_the_first_goes_on(path):
    with opened(path) as first, Terminal([*APP, "play", path]) as second:
        second.wait_for("open in another window")
        script = subprocess.run([*APP, "do", path, "turn"], capture_output=True, text=True)
        assert (script.returncode, "open in another window" in script.stderr) == (1, True)
        second.send("w ")
        first.press(":timer 9 Ward\r", "Ward")
        second.wait_for("Ward")
    assert save.read(path).now.state.group.turn == 0


def test_a_full_disk_refuses_the_turn_and_keeps_all_before_it(path):
    limit = path.stat().st_size + 1000
    full = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit}))"
    program = f"{full}; import crawl_tui.__main__"
    with opened(path, [sys.executable, "-B", "-c", program]) as app:
        app.press(" " * 8, "that was not done")
        app.send("q")
        shown = turn_shown(app)
        assert app.finished() == 0
    game = save.read(path)
    assert 0 < game.now.state.group.turn == shown < 8
    assert game.journal.end == path.stat().st_size


def test_an_unexpected_error_restores_the_terminal_and_tells_no_secret(path, home):
    program = (
        "from crawl_tui.engine import notes\n"
        "def run(self, play): secret = 'Planted' + 'word'; raise KeyError(secret)\n"
        "notes.Note.run = run\n"
        "import crawl_tui.__main__"
    )
    with opened(path, [sys.executable, "-c", program]) as app:
        app.press(" ", "Turn 1 ")
        app.send("nx\r")
        assert app.finished() == 2
        after = app.output.rpartition(LEFT_THE_SCREEN)[2].decode()
    (report,) = (home / "reports").iterdir()
    assert "Your game is saved" in after
    assert os.fspath(report) in after
    assert "KeyError" in report.read_text()
    assert "Plantedword" not in after + report.read_text()
    assert save.read(path).now.state.group.turn == 1


def test_quitting_keeps_a_game_whose_save_was_changed_and_says_where(path):
    older = path.read_bytes()
    with opened(path) as app:
        app.press(" ", "Turn 1 ")
        path.write_bytes(older)
        app.send("\x11")
        assert app.finished() == 0
        after = app.output.rpartition(LEFT_THE_SCREEN)[2].decode()
    (kept,) = path.parent.glob("*(kept).toml")
    assert os.fspath(kept) in after
    assert (save.read(kept).now.state.group.turn, path.read_bytes()) == (1, older)
