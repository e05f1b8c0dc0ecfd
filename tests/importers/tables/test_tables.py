import pytest

from crawl_tui.errors import CrawlError
from tests.importers.helpers import imported, only_table, tables, warnings

VERMIN = "1d6 | 1-2 2d4 rats | 3-5 Bats, hungry | 6 d4 toads"


@pytest.mark.parametrize(
    "text",
    [
        "| d6 | Result |\n|---|---|\n| 1-2 | 2d4 rats |\n| 3–5 | Bats, hungry |\n| 6 | d4 toads |",
        "d6 | Result\n:-:|:--\n1—2 | 2d4 rats\n3 - 5 | Bats, hungry\n6 | d4 toads",
        "| | |\n|-|-|\n|**d6**|**What**|\n|1-2|2d4 **rats**|\n|3-5|Bats, hungry|\n|6|d4 toads|",
        "> | No. | What |\n> |---|---|\n> |1-2|`dice: 2d4` [[Rat|rats]]|\n"
        "> |3-5|[Bats](b.md), hungry|\n> |6|d4 [[Beasts#Toad\\|toads]]|",
        'Roll,Result\n1-2,2d4 rats\n3-5,"Bats, hungry"\n6,d4 toads',
        "Roll,Result\n1-2,2d4 rats\n3-5,Bats, hungry\n6,d4 toads",
        "sep=;\nd6;Result\n1-2;2d4 rats\n3-5;Bats, hungry\n6;d4 toads",
        "\ufeffVermin;\r\n;\r\nd6;Result\r\n01-02;2d4 rats\r\n"
        ";\r\n03-05;Bats, hungry\r\n06;d4 toads",
        "1-2\t2d4 rats\n3-5\tBats, hungry\n6\td4 toads",
        "1-2|2d4 rats\n3-5|Bats, hungry\n6|d4 toads",
        'Result,d6\n2d4 rats,1-2\n"Bats, hungry",3-5\nd4 toads,6',
        'Min,Max,Result\n1,2,2d4 rats\n3,5,"Bats, hungry"\n6,6,d4 toads',
        ',d6,Result,\n,6.0,d4 toads,\n,"=""1-2""",2d4 rats,\n,\'3-5,"Bats, hungry",',
        'Weight,Result\n2,2d4 rats\n3,"Bats, hungry"\n1,d4 toads',
        'd6,Monster,No. Appearing\n1-2,rats,2d4\n3-5,"Bats, hungry",-\n6,toads,d4',
        "1-2 2d4 rats\n\n3-5 Bats, hungry\n\n6 d4 toads",
        "**1-2.** 2d4 rats\n**3-5.** Bats, hungry\n**6.** d4 toads",
        "01 - 02: 2d4 rats\n03 - 05: Bats,\n   hungry\n06: d4 toads",
        "- 1 to 2) 2d4 rats\n- 3 to 5) Bats, hungry\n- 6) d4 toads",
        "1 – 2 • 2d4 rats\n3 – 5 • Bats, hungry\n6 • d4 toads",
        "d6\n1-2\n2d4 rats\n3-5\nBats, hungry\n6\nd4 toads",
        "```csv\n1-2;2d4 rats\n3-5;Bats, hungry\n6;d4 toads\n```",
        "d6 Vermin\n1-2 - 2d4 rats\n3-5 - Bats, hungry\n6 - d4 toads",
    ],
)
def test_one_table_however_it_is_written(text):
    assert only_table(text) == VERMIN


@pytest.mark.parametrize(
    "text",
    [
        "Rats, wet\n2 bats\nd4 toads",
        "d3 Vermin\nRats, wet\n2 bats\nd4 toads",
        "Vermin:\n- Rats, wet\n- 2 bats\n- d4 toads",
        "# Vermin\n\nRats, wet\n\n2 bats\n\nd4 toads",
        "1. Rats, wet\n1. 2 bats\n1. d4 toads",
        "d1. Rats, wet\nd2. 2 bats\nd3. d4 toads",
        "1 - Rats, wet\n2 - 2 bats\n3 - d4 toads",
        "**1. Rats**, wet\n**2.** 2 bats\n**3**. d4 toads",
        "1.Rats, wet\n2. 2 bats\n3.d4 toads",
        "| Vermin |\n|---|\n| Rats, wet |\n| 2 bats |\n| d4 toads |",
    ],
)
def test_a_list_has_a_face_for_each_row(text):
    assert only_table(text) == "1d3 | 1 Rats, wet | 2 2 bats | 3 d4 toads"


def test_numbers_appearing_are_not_taken_for_faces():
    assert (
        only_table("1-6 rats\n2-8 bats\n1-4 toads") == "1d3 | 1 1-6 rats | 2 2-8 bats | 3 1-4 toads"
    )
    assert only_table("d4 rats\nd6 bats\nA toad\nA newt\nAn eel").startswith("1d5 | 1 d4 rats")
    assert (
        only_table("1 - 2 rats\n2 - 4 bats\n3 - A toad") == "1d3 | 1 2 rats | 2 4 bats | 3 A toad"
    )


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("01-95 Dust\n96-00 Gold", "1d100 | 1-95 Dust | 96-100 Gold"),
        ("d%,What\n1-99,Dust\n0,Gold", "1d100 | 1-99 Dust | 100 Gold"),
        ("d100,What\n00-49,Dust\n50-99,Gold", "1d100-1 | 0-49 Dust | 50-99 Gold"),
        ("1-15 Dust\n16+ Gold", "1d20 | 1-15 Dust | 16+ Gold"),
        ("2-6: Dust\n7-12: Gold", "2d6 | 2-6 Dust | 7-12 Gold"),
        ("d66,What\n11-36,Dust\n41-66,Gold", "d66 | 11-36 Dust | 41-66 Gold"),
        ("2d6,What\n6 or less,Dust\n7 or more,Gold", "2d6 | 1-6 Dust | 7+ Gold"),
        ("## Finds (2d2)\n- Dust\n- Ash\n- Gold", "2d2 | 2 Dust | 3 Ash | 4 Gold"),
    ],
)
def test_the_dice_come_from_the_header_or_the_rows(text, table):
    assert only_table(text) == table


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("|d3|1|2|3|\n|-|-|-|-|\n|Find|Dust|Ash|Gold|", "1d3 | 1 Dust | 2 Ash | 3 Gold"),
        (
            "d2,d4,Find\n1,1-3,Dust\n,4,Ash\n2,1-3,Bone\n,4,Gold",
            "1d8 | 1-3 Dust | 4 Ash | 5-7 Bone | 8 Gold",
        ),
        ("Monster,Number\nRats,2d4\nOgre,1\nOrcs,2", "1d3 | 1 2d4 Rats | 2 1 Ogre | 3 2 Orcs"),
        ("Rats,2d4\nBats,1d6\nOgre,1", "1d3 | 1 2d4 Rats | 2 1d6 Bats | 3 1 Ogre"),
        ('Encounter\n"Rats, wet"\nBats', "1d2 | 1 Rats, wet | 2 Bats"),
        ("No.,Name,HP\n1,Rat,2\n2,Bat,1", "1d2 | 1 Rat (HP 2) | 2 Bat (HP 1)"),
        ("2d6,What\n<7,Dust\n7,Ash\n>7,Gold", "2d6 | 1-6 Dust | 7 Ash | 8+ Gold"),
    ],
)
def test_other_layouts(text, table):
    assert only_table(text) == table


def test_not_every_column_of_numbers_is_a_die():
    with pytest.raises(CrawlError, match="no column of a die's faces"):
        imported("| Item | Uses |\n|--|--|\n| Chalk | 1 |\n| Oil | 2 |\n| Salve | 3 |")
    assert '"Depth" was taken for its die' in warnings("Depth,Find\n1,Dust\n2,Ash")


def test_gaps_and_overlaps_are_kept_and_named():
    text = "d8,What\n1-3,Dust\n3-4,Ash\n7-8,Gold\n9,Crown"
    assert "5-6, which has no row" in warnings(text)
    assert "3 has more than one row" in warnings(text)
    assert "1d8 never rolls 9" in warnings(text)


@pytest.mark.parametrize(
    "dates",
    [("2-Jan", "5-Mar"), ("01-Feb", "03-May"), ("1/2/2025", "3/5/2025"), ("45659", "45721")],
)
def test_ranges_that_became_dates_are_mended_aloud(dates):
    text = f'd6,Result\n{dates[0]},2d4 rats\n{dates[1]},"Bats, hungry"\n6,d4 toads'
    assert only_table(text) == VERMIN
    assert f'"{dates[0]}" as 1-2' in warnings(text)


def test_a_row_that_cannot_be_read_is_named():
    assert '"9-Sep Bats" (a date?)' in warnings("d6,What\n1,Rats\n9-Sep,Bats\n4-6,Toads")
    assert '"l0 Bats"' in warnings("d10,What\n1-5,Rats\n6-9,Toads\nl0,Bats")
    assert '"8-Feb"' in warnings("d2,Monster,Number\n1,Rats,8-Feb\n2,Bats,1d4")
    assert "never closed" in warnings('d3,What\n1,Rats\n2,"Bats\n3,Toads')


def test_further_columns_are_tables_of_their_own_or_say_more():
    assert tables("d3,Level 1,Level 2\n1,Rats,Ghouls\n2,Bats,Wights\n3,Toads,-") == {
        "Level 1": "1d3 | 1 Rats | 2 Bats | 3 Toads",
        "Level 2": "1d2 | 1 Ghouls | 2 Wights",
    }
    assert only_table("d2,Name,No.,HP,Notes\n1,Rats,2-8,1d4,wet\n2,Ogre,1,4d8,") == (
        "1d2 | 1 2-8 Rats (HP 1d4): wet | 2 1 Ogre (HP 4d8)"
    )


@pytest.mark.parametrize(
    "text",
    [
        "Monster,Cave,Crypt\nRats,1-4,1\nBats,5-6,-\nGhouls,-,2-6",
        "Cave,Crypt,Monster\n1-4,1,Rats\n5-6,,Bats\n,2-6,Ghouls",
    ],
)
def test_creatures_down_the_side(text):
    assert tables(text) == {
        "Cave": "1d6 | 1-4 Rats | 5-6 Bats",
        "Crypt": "1d6 | 1 Rats | 2-6 Ghouls",
    }


@pytest.mark.parametrize(
    "text",
    [
        "|d4|Find|d4|Find|\n|-|-|-|-|\n|1|Dust|3|Bone|\n|2|Ash|4|Gold|",
        "1. Dust    3. Bone\n2. Ash     4. Gold",
    ],
)
def test_a_table_printed_in_two_halves_is_one(text):
    assert only_table(text) == "1d4 | 1 Dust | 2 Ash | 3 Bone | 4 Gold"


@pytest.mark.parametrize(
    "text",
    [
        "Cave,\nd2,Result\n1,Rats\n2,Bats\n,\nCrypt,\nd2,Result\n1,Ghouls\n2,Wights",
        "Table,Roll,Result\nCave,1,Rats\nCave,2,Bats\nCrypt,1,Ghouls\nCrypt,2,Wights",
        "d2,Cave,d2,Crypt\n1,Rats,1,Ghouls\n2,Bats,2,Wights",
        "Cave,Crypt\nRats,Ghouls\nBats,Wights",
        "Cave\n1. Rats\n2. Bats\n\nCrypt\n1. Ghouls\n2. Wights",
        "Cave:\nRats\nBats\n\nCrypt:\nGhouls\nWights",
        "# Lairs\n**Cave**\n1. Rats\n2. Bats\n\n**Crypt**\n1. Ghouls\n2. Wights",
        "## Cave\n- Rats\n- Bats\n## Crypt\n- Ghouls\n- Wights",
        "Cave\n====\n1. Rats\n2. Bats\n\nCrypt\n-----\n1. Ghouls\n2. Wights",
    ],
)
def test_several_tables_in_a_file(text):
    assert tables(text) == {"Cave": "1d2 | 1 Rats | 2 Bats", "Crypt": "1d2 | 1 Ghouls | 2 Wights"}
    assert imported(text).campaign.encounters == ""


NOTE = """---
tags: tables
---
# Finds
Roll here: `dice: [[Finds#^main]]`

| dice: 1d2 | Find |
| --- | --- |
| 1 | A `dice: [[Finds#^metal]]` ring worth 2d6*10 or 1d4*100 gp |
| 2 | `dice: [[Other#^gems]]` |
^main

| dice:1d2 | Metal |
| --- | --- |
| 1 | tin |
| 2 | lead |

^metal

## Advancement
| Level | Title |
| --- | --- |
| 1 | Digger |
| 2 | Delver |

## Grub
4 HP, 1 Armor, bite (d4)
- Blind
- Hungry
"""


def test_an_obsidian_note():
    assert tables(NOTE) == {
        "main": "1d2 | 1 A [[metal]] ring worth 2d6x10 or 1d4x100 gp | 2 (roll on gems)",
        "metal": "1d2 | 1 tin | 2 lead",
    }
    assert '"gems", not in this file' in warnings(NOTE)
    assert list(imported(NOTE).campaign.creatures) == ["Grub"]


def test_tables_that_only_roll_on_each_other_are_untied():
    text = "|d1|A|\n|-|-|\n|1|`dice: [[N#^b]]`|\n^a\n\n|d1|B|\n|-|-|\n|1|`dice: [[N#^a]]`|\n^b"
    assert tables(text) == {"a": "1d1 | 1 (roll on b)", "b": "1d1 | 1 (roll on a)"}
    assert "never end" in warnings(text)


def test_a_table_never_hides_behind_the_rule_sets():
    assert imported("# Wandering\n1. Rats\n2. Bats").campaign.encounters == "Wandering 2"


def test_choosing_the_encounter_table():
    result = imported("d2,Cave,Crypt\n1,Rats,Ghouls\n2,Bats,Wights")
    assert result.with_encounters("crypt").campaign.encounters == "Crypt"
    with pytest.raises(CrawlError, match='did you mean "Crypt"'):
        result.with_encounters("crpyt")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("Just one line.", "no table, dungeon, bestiary or party"),
        ('{"rects": [', "not valid JSON.*line 1"),
        ('{"hello": 1}', "not a Watabou dungeon, a donjon dungeon or a Foundry table"),
        ("<!DOCTYPE html>\n<p>1. Rats\n<p>2. Bats", "HTML"),
        ('extends = "vaarn"', "rule set"),
        ('name = "Open', "not valid TOML"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(CrawlError, match=f"^Pasted: .*{cause}"):
        imported(text)


def test_columns_of_ranges_need_no_header():
    assert tables("Rats,1-2,-,1\nBats,3,1-3,2-3\nToads,4,4,4") == {
        "Column 2": "1d4 | 1-2 Rats | 3 Bats | 4 Toads",
        "Column 3": "1d4 | 1-3 Bats | 4 Toads",
        "Column 4": "1d4 | 1 Rats | 2-3 Bats | 4 Toads",
    }


def test_faces_along_the_top_can_serve_several_rows():
    text = "|d4|1|2-3|4|\n|-|-|-|-|\n|Smell|Tar|Mould|Smoke|\n|Sound|Drips|Wind|Bells|"
    assert tables(text) == {
        "Smell": "1d4 | 1 Tar | 2-3 Mould | 4 Smoke",
        "Sound": "1d4 | 1 Drips | 2-3 Wind | 4 Bells",
    }


@pytest.mark.parametrize(
    ("header", "row"), [("True?", "Gossip (True? No)"), ("Effect (one turn)", "Gossip: No")]
)
def test_a_column_about_a_row_stays_with_it(header, row):
    assert only_table(f"d4,Talk,{header}\n1-3,Gossip,No\n4,News,") == f"1d4 | 1-3 {row} | 4 News"


def test_a_header_is_a_better_name_than_an_id_that_obsidian_made_up():
    table = "|d4|Smells|\n|-|-|\n|1-3|Tar|\n|4|Smoke|\n\n"
    assert list(tables(table + "^3fa90c")) == ["Smells"]
    assert list(tables(table + "^odours")) == ["odours"]


def test_a_tab_after_each_number_leaves_a_list_its_title():
    text = "Notes for Friday.\n\n**d4 Smells**\n\n1.\tTar\n2.\tSmoke\n3.\tMould"
    assert tables(text) == {"d4 Smells": "1d4 | 1 Tar | 2 Smoke | 3 Mould"}


def test_day_and_night_are_a_table_each():
    assert tables("d4,Day,Night\n1-3,Crows,Owls\n4,Hares,Bats") == {
        "Day": "1d4 | 1-3 Crows | 4 Hares",
        "Night": "1d4 | 1-3 Owls | 4 Bats",
    }


def test_a_lone_table_is_the_encounter_table_only_if_it_is_of_creatures():
    weather = imported("d4 Skies\n1. Rain\n2. Fog\n3. Hail\n4. Sun")
    beasts = imported("d4 Marsh\n1. 2d4 newts\n2. An ogre\n3. Bats\n4. Silence")
    assert (weather.campaign.encounters, beasts.campaign.encounters) == ("", "d4 Marsh")
    assert "encounter" in " ".join(beasts.summary())


def test_a_table_in_html_inside_markdown():
    rows = "<tr><th>d2</th><th>Find</th></tr><tr><td>1</td><td>tin</td></tr>"
    html = f"# Finds\n\n<table>{rows}\n<tr><td>2</td><td>salt &amp; lead</td></tr></table>"
    assert tables(html) == {"Finds": "1d2 | 1 tin | 2 salt & lead"}


def test_a_markdown_link_to_a_block_is_a_roll_on_it():
    metal = "## Metal\n\n1. tin\n2. lead\n^metal"
    text = f"## Finds\n\n1. A ring of [roll](Finds.md#^metal)\n2. Dust\n\n{metal}"
    assert "A ring of [[Metal]]" in tables(text)["Finds"]


def test_trigger_and_effect_are_labelled():
    text = "| d2 | Trigger | Effect |\n|---|---|---|\n| 1 | A wire | Darts |\n| 2 | A lid | Gas |"
    assert "1 Trigger: A wire; Effect: Darts" in only_table(text)


def test_a_row_with_a_space_for_its_first_tab():
    assert "2 2 Bats" in only_table("d4\tWho\tNumber\n1\tRats\t3\n2 Bats\t2\n3-4\tNewts\t1")
