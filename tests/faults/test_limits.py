"""Each limit is refused by name, before the work that it guards against."""

import re

import pytest

from crawl_tui.cli.main import main


@pytest.fixture
def refusal(capsys):
    def refused(*argv):
        assert main([str(word) for word in argv]) == 1
        return capsys.readouterr().err

    return refused


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("roll 1001d6", "1,000"),
        ("roll 999999999999d6", "1,000"),
        ("roll d1000001", "1,000,000"),
        ("turn 10001", "10,000"),
        ("job 10001 Dig", "10,000"),
        ("move 99999999 ft", "10,000"),
        ("fight 201 rats", "200"),
    ],
)
def test_a_command_past_a_limit(arden, line, limit):
    assert limit in arden.refused(line)


@pytest.mark.parametrize("line", ["hurt Oru {}", "fight rat, hp {}"])
def test_a_number_too_large_to_keep_leaves_the_game_playable(arden, line):
    arden.do("add Oru hp=5")
    assert re.search(
        "18 digits|can't be read", arden.refused(line.format("999999999x" * 2 + "999999999"))
    )
    arden.do("turn")
    assert arden.turn == 1


def test_a_party_of_more_than_200(table, tmp_path, refusal):
    def campaign(size):
        sheets = "".join(f'[[party]]\nname = "No. {n}"\n' for n in range(size))
        (tmp_path / "army.toml").write_text(f'name = "Army"\n{sheets}')
        return tmp_path / "army.toml"

    assert "200" in table(campaign=campaign(200)).refused("add Straggler")
    assert "200" in refusal("check", campaign(201))


def test_a_site_of_more_than_5000_rooms(tmp_path, refusal):
    rooms = "".join(f"{n} = {{}}\n" for n in range(5001))
    (path := tmp_path / "vast.toml").write_text(f'name = "Vast"\n[sites.a.rooms]\n{rooms}')
    assert "5,000" in refusal("check", path)
    assert "5,000" in refusal("new", "g", "--generate", 5001)


def test_tables_nested_more_than_20_deep(tmp_path, refusal):
    def chain(depth):
        tables = "".join(f't{n}.rows = ["[[t{n + 1}]]"]\n' for n in range(1, depth))
        text = f'name = "Deep"\n[tables]\n{tables}t{depth}.rows = ["end"]'
        (tmp_path / "deep.toml").write_text(text)
        return str(tmp_path / "deep.toml")

    assert main(["check", chain(20)]) == 0
    assert "20" in refusal("check", chain(21))


@pytest.mark.parametrize(
    ("verb", "size", "limit"),
    [("check", 20_000_001, "20 MB"), ("import", 20_000_001, "20 MB"), ("show", 10**9 + 1, "1 GB")],
)
def test_a_file_that_is_too_big(tmp_path, refusal, verb, size, limit):
    with (tmp_path / "big.toml").open("wb") as sparse:
        sparse.truncate(size)
    assert limit in refusal(verb, tmp_path / "big.toml")


def test_no_file_can_put_control_codes_on_the_terminal(tmp_path, capsys):
    code = r"\u001b]0;x\u0007\u009b"
    room = f'sites."{code}a".rooms.1 = {{ name = "{code}b", text = "{code}c" }}'
    (path := tmp_path / "loud.toml").write_text(
        f'name = "{code}n"\nparty = [{{name = "{code}p"}}]\n{room}'
    )
    (table := tmp_path / "loud.txt").write_text("1. \x1b[2Jbats\n2. \x9b1mrats\n", encoding="utf-8")
    assert main(["new", "g", "--campaign", str(path)]) == 0
    saved = tmp_path / "games" / "g.toml"
    saved.write_text(saved.read_text("utf-8").replace("The crawl begins", code), encoding="utf-8")
    path.write_text(f'"{code}" = 1')
    for argv in (
        ["show", "g"],
        ["recap", "g"],
        ["export", "g"],
        ["check", path],
        ["import", table],
    ):
        main([str(word) for word in argv])
    assert "".join(capsys.readouterr()).replace("\n", "").isprintable()
