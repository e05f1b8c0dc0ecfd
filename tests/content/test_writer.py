from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawl_tui.content import files, reader
from crawl_tui.content.campaign import Campaign, Sheet
from crawl_tui.content.creatures import Creature
from crawl_tui.content.ranges import OPEN_END
from crawl_tui.content.site import Exit, Feature, Goal, Room, Site, Trap
from crawl_tui.content.tables import Row, Table
from crawl_tui.content.writer import campaign_toml
from crawl_tui.notation.items import read_item
from crawl_tui.words import printable

AWKWARD = [
    '"""',
    "'''",
    "\\",
    '"',
    "\n",
    "\n\n",
    "# ",
    "] = [",
    "{",
    ".",
    "王",
    "ë",
    "\u2028",
    "rows",
]
pieces = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=5)
# The reader trims and normalises text, and drops control codes.
texts = pieces.map(
    lambda parts: normalize("NFC", printable("".join(parts))).strip().replace("[[", "[ [")
)
names = texts.filter(bool)
ids = names.filter(lambda name: "/" not in name and name[0] not in "~=")
pairs = st.lists(st.integers(-99, 99), min_size=2, max_size=2)
words = st.lists(texts, max_size=2)
traps = st.builds(Trap, name=names, text=texts, damage=st.sampled_from(["", "2d6"]))
exits = st.builds(
    Exit,
    to=st.just("outside"),
    name=texts,
    door=st.sampled_from(["open", "locked"]),
    secret=st.booleans(),
    trap=st.none() | traps,
    path=st.lists(pairs, max_size=2),
    verbs=words,
)
rooms = st.just(Room()) | st.builds(
    Room,
    text=texts,
    level=st.integers(-1, 2),
    at=st.none() | pairs,
    exits=st.lists(exits, max_size=2),
    traps=st.lists(traps, max_size=1),
    features=st.lists(
        st.builds(
            Feature, name=names, text=texts, items=st.lists(names.map(read_item), max_size=2)
        ),
        max_size=1,
    ),
)
sheets = st.builds(
    Sheet, name=names, hp=st.none() | st.just(0), share=st.none() | st.floats(0, 100), notes=texts
)
tables = texts.map(lambda text: Table([Row(1, 3, text), Row(4, 4, "")], "1d4"))
campaigns = st.builds(
    Campaign,
    name=names,
    about=texts,
    stock=st.dictionaries(names, st.integers(0, 9), max_size=2),
    party=st.lists(sheets, max_size=1),
    creatures=st.dictionaries(names, st.builds(Creature, text=texts), max_size=2),
    tables=st.dictionaries(names, tables, max_size=2),
    sites=st.dictionaries(
        ids, st.builds(Site, text=texts, rooms=st.dictionaries(ids, rooms, max_size=3)), max_size=2
    ),
)


def read_back(home, campaign, rules="vaarn"):
    path = home / "written.toml"
    files.write_text(path, campaign_toml(campaign, rules), overwrite=True)
    return reader.load(campaign=path)


@given(campaigns)
def test_any_campaign_reads_back_as_it_was(home, campaign):
    assert read_back(home, campaign).campaign == campaign


@pytest.mark.parametrize("name", files.shipped_campaigns())
def test_a_shipped_campaign_reads_back_as_it_was(home, name):
    content = reader.load(campaign=files.shipped_campaigns()[name])
    again = read_back(home, content.campaign, content.rules.name)
    assert again.campaign == content.campaign
    assert again.rules.name == content.rules.name


@pytest.mark.parametrize(
    "table",
    [
        Table([Row(1, 1, "rats"), Row(1, 1, "bats"), Row(2, 2, "cats")], "1d2", gaps=True),
        Table([Row(-1, 0, "worse"), Row(1, 2, "better")], "1d4-2"),
        Table([Row(0, 0, "nought"), Row(1, OPEN_END, "more")], "1d10-1"),
        Table([Row(2, 12, "anything")], "1d6+1d4"),
    ],
)
def test_odd_faces_and_dice_survive(home, table):
    campaign = Campaign("Odd", tables={"odd": table})
    assert read_back(home, campaign).campaign == campaign


def test_the_file_is_laid_out_as_a_person_would_write_it():
    hall = Room("Hall", at=[0, -1], exits=[Exit("outside", "south"), Exit("2", door="stuck")])
    crypt = Site(goal=Goal("Get in", room="2"), rooms={"1": hall, "2": Room()})
    rats = Table([Row(1, 5, "2d4 rats"), Row(6, 6, "a cat")], "1d6")
    campaign = Campaign("Crypt", tables={"vermin": rats}, sites={"crypt": crypt})
    assert campaign_toml(campaign, "vaarn").split("\n") == [
        'name = "Crypt"',
        'rules = "vaarn"',
        "",
        "[tables.vermin.rows]",
        '1-5 = "2d4 rats"',
        '6 = "a cat"',
        "",
        "[sites.crypt.goal]",
        'text = "Get in"',
        'room = "2"',
        "",
        "[sites.crypt.rooms.1]",
        'name = "Hall"',
        "exits = [",
        '    { to = "outside", way = "south" },',
        '    { to = "2", door = "stuck" },',
        "]",
        "at = [0, -1]",
        "",
        "[sites.crypt.rooms.2]",
        "",
    ]
