import json

from tests.importers.helpers import imported, only_table, tables, warnings


def roll_table(*results, **more):
    return json.dumps({"name": "Finds", "formula": "1d4", "results": list(results)} | more)


def test_ranges_count_and_the_text_is_wherever_it_is():
    text = roll_table(
        {"range": [4, 4], "weight": 9, "description": "<p>Gold &amp; <b>gems</b></p>"},
        {"range": [1, 2], "weight": 1, "text": "[[/r 1d4]] @UUID[Actor.a1b2]{rats}"},
        {"range": [3, 3], "name": "Rope", "description": "[[2d6*10]] feet"},
    )
    assert only_table(text) == "1d4 | 1-2 1d4 rats | 3 Rope: 2d6x10 feet | 4 Gold & gems"
    assert not warnings(text)


def test_a_wrong_formula_and_a_link_with_no_label_are_warned_of():
    link = "@UUID[Compendium.x.y.Actor.a1b2c3d4e5f6g7h8]"
    text = roll_table({"range": [1, 4], "text": f"[[1d6]] {link}"}, formula="1d5")
    assert only_table(text) == "1d5 | 1-4 1d6 unnamed actor a1b2c3d4e5f6g7h8"
    assert "no label" in warnings(text)
    assert "can roll 5, which has no row" in warnings(text)
    assert (
        only_table(roll_table({"range": [1, 4], "text": "Dust"}, formula="@luck"))
        == "1d4 | 1-4 Dust"
    )


def test_a_pack_whose_tables_roll_on_each_other_and_on_themselves():
    again = {"range": [4, 4], "text": "Finds", "collection": "RollTable", "resultId": "one"}
    gems = {"range": [1, 3], "text": "Old name", "documentUuid": "RollTable.two"}
    pack = [
        roll_table(gems, again, again, _id="one"),
        roll_table(
            "r1r1r1r1r1r1r1r1", embedded=[{"range": [1, 4], "name": "Opal"}], name="Gems", _id="two"
        ),
    ]
    expected = {"Finds": "1d4 | 1-3 [[Gems]] | 4 [[Finds]] | 4 [[Finds]]", "Gems": "1d4 | 1-4 Opal"}
    assert tables("\n".join(pack)) == tables(f"[{','.join(pack)}]") == expected


def test_a_remark_above_the_json():
    text = "// from the forum\n" + roll_table({"range": [1, 4], "text": "Dust"})
    assert only_table(text) == "1d4 | 1-4 Dust"


def test_a_raw_line_break_in_a_string():
    text = roll_table({"range": [1, 4], "text": "Dust\nand ash"}).replace("\\n", "\n")
    assert only_table(text) == "1d4 | 1-4 Dust and ash"


def test_a_huge_range_is_an_open_end():
    last = {"range": [3, 999_999_999], "weight": 999_999_997, "text": "Flood"}
    assert only_table(roll_table({"range": [1, 2], "text": "Drip"}, last)) == (
        "1d4 | 1-2 Drip | 3+ Flood"
    )


def test_the_last_line_with_an_id_is_what_a_pack_holds():
    lines = [
        roll_table({"range": [1, 4], "text": "Draft"}, _id="a"),
        roll_table({"range": [1, 4], "text": "Scrapped"}, _id="b", name="Other"),
        roll_table({"range": [1, 4], "text": "Final"}, _id="a"),
        json.dumps({"$$deleted": True, "_id": "b"}),
    ]
    assert tables("\n".join(lines)) == {"Finds": "1d4 | 1-4 Final"}
    assert "2 tables whose id comes again" in warnings("\n".join(lines))


def test_a_secret_section_is_the_referees():
    words = '<p>A chest</p><section class="secret"><p>It bites</p></section>'
    text = roll_table({"range": [1, 4], "description": words})
    (row,) = imported(text).campaign.tables["Finds"].rows
    assert (row.text, row.secret) == ("A chest", "It bites")
