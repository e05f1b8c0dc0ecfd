"""Each layout of a bestiary gives the same creatures."""

import pytest

from tests.importers.helpers import imported, tables

LAYOUTS = [
    "## {name}\n\nIt is damp.\n\n**AC** {ac}, **HD** {hd}, **Att** 1 × bite ({dice}), **ML** {ml}",
    "{name}: AC {ac}, HD {hd}, Dam {dice}, ML {ml}",
    "{name}\nArmor Class: {ac}\nHit Dice: {hd}\nDamage: {dice}\nMorale: {ml}",
    "### {name}\n- **AC:** {ac}\n- **HD:** {hd}\n- **Damage:** {dice}\n- **Morale:** {ml}",
    "## {name}\n\n| Armour Class | {ac} |\n|---|---|\n| Hit Dice | {hd} |\n"
    "| Attacks | 1 × bite ({dice}) |\n| Morale | {ml} |",
    "## {name}\n\n<table><tr><td>AC</td><td>{ac}</td></tr><tr><td>Level</td><td>{hd}</td></tr>"
    "<tr><td>Attack</td><td>Bite ({dice})</td></tr><tr><td>Morale</td><td>{ml}</td></tr></table>",
    "```statblock\nname: {name}\nac: {ac}\nhit_dice: {hd}\ndamage: {dice}\nmoral: {ml}\n```",
]
BEASTS = [
    {"name": "Cave Newt", "ac": "7 [12]", "hd": "2", "dice": "1d4", "ml": 8},
    {"name": "Mire Hound", "ac": "4 [15]", "hd": "3+1", "dice": "2d4", "ml": 10},
]
FIGURES = {"Cave Newt": (12, "2", "1d4", 8), "Mire Hound": (15, "3+1", "2d4", 10)}


def figures(text):
    creatures = imported(text).campaign.creatures
    return {name: (c.armour, str(c.hit_dice), c.damage, c.morale) for name, c in creatures.items()}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout(layout):
    text = "# Of the Marsh\n\n" + "\n\n".join(layout.format(**beast) for beast in BEASTS)
    assert figures(text) == FIGURES
    assert tables(text) == {}


@pytest.mark.parametrize("between", [",", ";", "\t"])
def test_a_row_for_each(between):
    rows = [["Name", "AC", "HD", "Damage", "Morale"], *(map(str, b.values()) for b in BEASTS)]
    assert figures("\n".join(map(between.join, rows))) == FIGURES


def test_a_figure_that_cannot_be_read_is_named():
    result = imported("## Newt\nAC: 7\nHD: 2\nMorale: jumpy")
    assert result.warnings == ['Newt: Morale "jumpy" can\'t be read.']


def test_an_instruction_is_no_name_and_cairns_armour_is_no_hp():
    text = "### Deputy\nUse the bandit:\n4 HP, 3 Armor (when armed), 12 STR, sword (d6)"
    assert {name: c.hp_each or c.hp for name, c in imported(text).campaign.creatures.items()} == {
        "Deputy": "4"
    }


def test_lists_under_a_heading_of_tables_are_tables_and_other_lists_are_not():
    newt = "## Newt\nAC 7, HD 2\n\n1. It bites.\n2. It hides.\n\n"
    wandering = "## Wandering Monsters\n\n### Marsh\n\n1. newts\n2. bats"
    assert tables(newt + wandering) == {"Marsh": "1d2 | 1 newts | 2 bats"}


SHEET = "Name,AC,HD,Damage,Morale\nCave Newt,12,2,1d4,8\nMire Hound,15,3+1,2d4,10\n"


@pytest.mark.parametrize(
    "sheet",
    [
        "Marsh beasts,,,,\n,,,,\n" + SHEET,
        "# Exported: 2015-03-13\n# Source: my notes\n" + SHEET,
        "Who,Figures,,,\n" + SHEET,
        SHEET + "Total,27,5,,18\n",
        SHEET.replace("12,2,1d4,8", "12.0,2.0,1d4,8.0"),
        SHEET.replace("12,", "1.2E+01,"),
    ],
)
def test_a_sheet_is_read_as_a_spreadsheet_saves_it(sheet):
    assert figures(sheet) == FIGURES
    assert not imported(sheet).warnings
