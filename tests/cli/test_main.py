import io
import json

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
