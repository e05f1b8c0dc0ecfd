import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from crawl_tui import __version__
from crawl_tui.cli import scripted
from crawl_tui.cli.main import main


@pytest.fixture
def run(capsys):
    """Runs a command that must succeed, beside a `vaarn` game called Tomb."""

    def run(*argv):
        status = main(argv)
        out, err = capsys.readouterr()
        assert status == 0, err
        return out

    run("new", "Tomb", "--rules", "vaarn", "--seed", "1")
    return run


def test_do_prints_a_line_of_json_for_each_command(run):
    out = run("do", "Tomb", "--json", "add Oru", "turn @4")
    _, turn = map(json.loads, out.splitlines())
    assert (set(turn), turn["did"]) == ({"did", "rolls", "log"}, "turn @4")
    assert turn["rolls"] == [{"why": "encounter check", "dice": "d6", "faces": [4]}]
    assert {"turn": 1, "kind": "check", "text": "Check 4: quiet."} in turn["log"]


def test_show_has_the_public_keys(run):
    run("do", "Tomb", "add Oru hp=8 con=2 food=1", "light torch Oru", "turn @1")
    shown = json.loads(run("show", "Tomb", "--json"))
    assert (shown["entry"], shown["turn"], shown["light"], shown["place"]) == (3, 1, "bright", None)
    oru = {"name": "Oru", "hp": 8, "max_hp": 8, "status": "active", "food": 1, "water": None}
    oru |= {"fatigue": 0, "wounds": [], "conditions": []}
    assert shown["party"][0].items() >= oru.items()
    assert shown["lights"] == [{"kind": "torch", "holder": "Oru", "lit": True, "turns_left": 5}]
    assert set(shown["encounter"]) == {"text", "party_surprised"}
    assert json.loads(run("show", "Tomb", "--json", "--players"))["encounter"] is None


def test_show_at_prints_what_show_printed_then(run):
    then = []
    for line in ("light torch", "turn @6", "undo", "add Oru"):
        run("do", "Tomb", line)
        then.append(run("show", "Tomb"))
    assert [run("show", "Tomb", "--at", str(n)) for n in (1, 2, 3, 4)] == then
    assert "Turn 1 " in then[1]


def test_do_reads_standard_input_and_stops_at_the_first_refusal(run, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("turn @6\n\nturn @6\r\ntrun\nturn @6\n"))
    assert main(["do", "Tomb", "-"]) == 1
    assert "trun" in capsys.readouterr().err
    assert "vaarn, turn 2" in run("list")


def test_a_solo_games_output_keeps_its_secrets(run):
    run("new", "Alone", "--rules", "vaarn", "--solo")
    assert "xyzzy" not in run("do", "Alone", "--json", "secret xyzzy", "undo", "redo")
    assert json.loads(run("do", "Alone", "--json", "turn"))["rolls"] == []


def test_roll_prints_one_total_a_line(run):
    totals = [int(line) for line in run("roll", "3d6x10", "--times", "50").splitlines()]
    assert len(totals) == 50
    assert set(totals) <= set(range(30, 181, 10))


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("shwo Tomb", "show"),
        ("show Tmob", "Tomb"),
        ("show Tomb --at 9", "0 to 0"),
        ("show Tomb --at -1", "0 to 0"),
        ("show", "GAME"),
        ("new Tomb", "already"),
        ("new A --rules varn", "vaarn"),
        ("new A --campaign salt-stare", "salt-stair"),
        ("new A --seed -1", "seed"),
        ("roll 2d", "not dice"),
        ("roll d6 --times 0", "--times"),
        ("play Tomb", "crawl-tui do"),
        ("", "crawl-tui do"),
    ],
)
def test_a_mistake_is_one_line_on_standard_error(run, capsys, line, hint):
    assert main(line.split()) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert hint in err
    assert len(run("list").splitlines()) == 1


@pytest.mark.parametrize(
    ("line", "says"), [("--version", __version__), ("--help", "roll"), ("do --help", "escape")]
)
def test_help_and_version(capsys, line, says):
    with pytest.raises(SystemExit) as done:
        main(line.split())
    assert done.value.code == 0
    assert says in capsys.readouterr().out


def test_a_crash_leaves_a_report_with_no_values_in_it(home, monkeypatch, capsys):
    secret = "xyzzy"
    monkeypatch.setattr(scripted, "run_list", lambda _: {}[secret])
    assert main(["list"]) == 2
    (report,) = (home / "reports").iterdir()
    assert str(report) in capsys.readouterr().err
    assert "KeyError" in report.read_text()
    assert secret not in report.read_text()


def test_check_doubts_a_stock_that_is_nearly_one_of_the_rules_own(home, capsys):
    (path := home / "mine.toml").write_text('name = "x"\nstock = { torch = 3, rope = 1 }')
    assert main(["check", str(path)]) == 1
    assert capsys.readouterr().err.splitlines() == [
        f'{path}: stock.torch: the rules never draw on it; did you mean "torches"?'
    ]


def test_not_even_force_writes_an_export_over_a_save(arden):
    saved = arden.path.read_bytes()
    assert main(["export", str(arden.path), "-o", str(arden.path), "--force"]) == 1
    assert arden.path.read_bytes() == saved


@pytest.mark.parametrize("link", [os.link, os.symlink])
@pytest.mark.parametrize("save_is_the_link", [False, True])
@pytest.mark.parametrize("verb", ["export", "generate", "import"])
def test_nor_through_a_link(run, home, capsys, link, save_is_the_link, verb):
    game, other = home / "games" / "Tomb.toml", home / "other.txt"
    saved = game.read_bytes()
    try:
        link(*((game.rename(other), game) if save_is_the_link else (game, other)))
    except OSError:
        pytest.skip("this system makes no such link")
    if not (game.exists() and other.exists()):
        pytest.skip("this system makes no such link")
    (key := home / "key.md").write_text("## 1. Hall\nDust.\n\n## 2. Crypt\nBones.\n")
    what = {"export": "Tomb", "generate": "5", "import": str(key)}[verb]
    assert main([verb, what, "-o", str(other), "--force"]) == 1
    assert "saved game" in capsys.readouterr().err
    assert game.read_bytes() == other.read_bytes() == saved


def test_nor_over_a_save_in_another_folder(run, home):
    moved = (home / "games" / "Tomb.toml").rename(home / "moved.toml")
    assert main(["export", str(moved), "-o", str(moved), "--force"]) == 1
    for _ in range(2):
        run("export", str(moved), "-o", str(home / "journal.md"), "--force")


@pytest.mark.parametrize("solo", [False, True])
def test_what_was_undone_is_withheld_from_players(run, capsys, solo):
    run("new", "Stair", "--campaign", "salt-stair", "--seed", "1", *["--solo"] * solo)
    run("do", "Stair", "note one", "undo", "note two", "note three", "rewind 3")
    players, referee = ([], ["--spoilers"]) if solo else (["--players"], [])
    for entry in "012345":
        run("show", "Stair", "--at", entry, *referee)
        assert main(["show", "Stair", "--at", entry, *players]) == (entry in "14")
        out, err = capsys.readouterr()
        assert (not out, "undone" in err) == (entry in "14",) * 2


def test_do_stops_and_keeps_the_game_when_its_save_is_changed(run, home, monkeypatch, capsys):
    game = home / "games" / "Tomb.toml"
    older = game.read_bytes()

    def typed():
        yield "note one"
        game.write_bytes(older)

    monkeypatch.setattr("sys.stdin", typed())
    assert main(["do", "Tomb", "-"]) == 1
    assert "Tomb (kept).toml" in capsys.readouterr().err
    assert "one" in run("export", "Tomb (kept)")


def launched(*argv, **streams):
    program = [sys.executable, "-m", "crawl_tui", *argv]
    return subprocess.run(program, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, **streams)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("line", ["--version", "roll d6 --times 9999", "do Tomb --json turn"])
def test_output_to_a_full_disk_is_one_message(run, home, line):
    with Path("/dev/full").open("wb") as full:
        done = launched(*line.split(), stdout=full)
    assert done.returncode == 1
    assert done.stderr == b"Can't write the output: No space left on device.\n"
    assert not (home / "reports").exists()


@pytest.mark.parametrize("line", ["--help", "roll d6 --times 9999"])
def test_output_to_a_closed_pipe_is_silent(line):
    reading, writing = os.pipe()
    os.close(reading)
    done = launched(*line.split(), stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_pipe_gets_utf_8_whatever_the_code_page(run, monkeypatch):
    run("do", "Tomb", "add Zoë王")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "Zoë王".encode() in launched("show", "Tomb", stdout=subprocess.PIPE).stdout
    assert "王".encode() in launched("show", "王", stdout=subprocess.PIPE).stderr
