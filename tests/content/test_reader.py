import pytest

from crawl_tui.content import files, reader
from crawl_tui.content.parts import ContentError
from crawl_tui.dice.notation import parse
from crawl_tui.dice.odds import odds


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        path = tmp_path / "mine.toml"
        path.write_text(f'name = "Café Noir"\n{text}\n', encoding)
        return reader.load(campaign=path)

    return load


@pytest.mark.parametrize("name", files.shipped_campaigns())
def test_scenario_18_every_face_of_every_shipped_table_has_one_row(name):
    content = reader.load(campaign=files.shipped_campaigns()[name])
    rules = content.rules
    tables = [
        (one.dice, one.rows) for one in (*content.tables.values(), rules.checks, rules.escape)
    ]
    tables += [(rules.encounters.reaction, rules.encounters.reactions)]
    tables += [(rules.harm.wound_dice, rules.harm.wounds)] * bool(rules.harm.wounds)
    for dice, rows in tables:
        for face in odds(parse(dice)):
            assert sum(row.low <= face <= row.high for row in rows) == 1, (dice, face)


@pytest.mark.parametrize("name", ["arden-vul", "vaarn"])
def test_each_rule_set_has_twelve_creatures_with_omens(name):
    rules = reader.load_rules(name)
    assert len(rules.tables[rules.encounters.table].rows) >= 12
    assert sum(bool(creature.omen) for creature in rules.creatures.values()) >= 12


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('encounters = "wanderng"', ["encounters", '"wandering"']),
        ('tables.t.rows = ["[[loot]]", "dust"]', ["tables.t", '"loot"']),
        ('tables.t.rows = ["[[t]]"]', ["tables.t", "circle"]),
        ('tables.t = { dice = "d6", rows = { 1-4 = "a", 6 = "b" } }', ["tables.t", "5", "no row"]),
        ('tables.t.rows = { 1-4 = "a", 4-6 = "b" }', ["tables.t", "more than one"]),
        ('party = [{ name = "Oru", fod = 1 }]', ["party[1].fod", "food"]),
        ('party = [{ name = "Oru", hp = "lots" }]', ["party[1].hp", "whole number"]),
        ("party = [{ hp = 1 }]", ["party[1].name", "missing"]),
        ('party = [{ name = "Oru" }, { name = "oru" }]', ["party[2].name", "two"]),
        ('party = [{ name = "Oru", abilities = { psy = 1 } }]', ["party[1].abilities", "psy"]),
        ('creatures.rat.hp = "2d"', ["creatures.rat.hp", "not dice"]),
        ('lights = { Nobody = "torch" }', ["lights", "Nobody"]),
        ("rules.checks.evry = 1", ["rules.checks.evry", "every"]),
        ("rules.lights.torch.turns = -1", ["rules.lights.torch.turns"]),
        ('rules = "varn"', ["vaarn"]),
        ("about = “curly”", ["line 2", "curly quotes"]),
        ("abuot = 1\nstok = 2", ["abuot", "stok"]),
    ],
)
def test_scenario_18_a_mistake_is_named_by_file_and_key_at_load(load, text, named):
    with pytest.raises(ContentError) as error:
        load(text)
    assert [word for word in ["mine.toml", *named] if word not in str(error.value)] == []


def test_a_campaign_overrides_one_number_and_inherits_the_rest(load):
    torch = load("rules.lights.torch.turns = 4").rules.lights["torch"]
    assert (torch.turns, torch.bright) == (4, 20)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_in_the_usual_encodings(load, encoding):
    assert load("", encoding).campaign.name == "Café Noir"


def test_rule_sets_that_extend_each_other_are_refused(tmp_path):
    (tmp_path / "a.toml").write_text('extends = "b"')
    (tmp_path / "b.toml").write_text('extends = "a"')
    with pytest.raises(ContentError, match="round to itself"):
        reader.load_rules(str(tmp_path / "a.toml"))


def test_a_name_is_the_same_however_its_accents_are_composed(home):
    path = home / "mac.toml"
    text = 'name = "x"\nlights = { "Zoe\u0308" = "torch" }\n[[party]]\nname = "Zo\u00eb"\n'
    path.write_text(text, encoding="utf-8")
    assert reader.load(campaign=path).campaign.lights == {"Zo\u00eb": "torch"}


def test_the_choices_for_a_wrong_word_leave_out_the_empty_default(load):
    with pytest.raises(ContentError, match="choose from creatures, party, rooms or tables"):
        load('imports = [{ file = "beasts.md", kind = "zoo" }]')
