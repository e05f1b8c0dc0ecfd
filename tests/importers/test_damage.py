"""Whatever is done to a file, it is imported as a sound campaign or refused in words."""

import json
import random
import tomllib

import pytest

from crawl_tui.content import reader
from crawl_tui.content.site_checks import doubts
from crawl_tui.content.writer import campaign_toml
from crawl_tui.errors import CrawlError
from crawl_tui.words import printable
from tests.chaos import SOAK
from tests.importers.dungeons.test_dungeons import DETAILS, DOORS, NOTES, PIT, VAULT
from tests.importers.helpers import donjon, imported, rules, watabou
from tests.importers.tables.test_foundry import roll_table
from tests.importers.tables.test_tables import NOTE

ROUNDS = 30 * SOAK
TEXTS = [
    NOTE,
    "Finds,\nd100,Cave,No.,Crypt\n01-50,Rats,2d4,Ghouls\n2-Jan,Bats,1,-\n96-00,Toads,1-6,Wights",
    "Monster,1,2\nRats,1-4,1\nBats,5-6,-\nGhouls,-,2-6",
    "d6 Vermin\n1-2. Rats\n   - wet\n3-5. **Bats**\n6+ Toads\n\nNames:\n- Oru\n- Tam",
    'Name;HP;AC;STR;Gear;Share;Damage\nOru;4/7;5 [14];16 (+2);"Rope; Chalk";½;d6\nTam;3;10;9;;1;',
    'name = "Crypt"\n[tables.finds.rows]\n1-2 = "Dust"\n3 = "[[finds]]"',
]
JSONS = [
    watabou(VAULT, NOTES),
    donjon(
        PIT, DETAILS, DOORS, wandering_monsters={"1": "2 x Mole"}, stairs=[{"row": 0, "col": 0}]
    ),
    roll_table({"range": [1, 3], "text": "[[1d6]] @UUID[RollTable.a]"}, {"range": [4, 4]}, _id="a"),
]
SCRAPS = [
    *'\n\n,;|"*[]^-0\t\x1b\x07\u202e²٣',
    "[[",
    "]]",
    "9" * 30,
    "d0",
    "00",
    "&#27;",
    "1d999999",
]
VALUES = [
    None,
    True,
    -1,
    0,
    2,
    10**30,
    1e308,
    "",
    " ",
    "7",
    "\x1b[2J",
    "\ud800",
    "[[x]]",
    "/",
    [],
    {},
    [[]],
]


def sound_or_refused(text):
    try:
        result = imported(text)
    except CrawlError as error:
        assert str(error)
        return
    written = campaign_toml(result.campaign, "")
    content = reader.checked(rules("arden-vul"), tomllib.loads(written), "again")
    assert content.campaign == result.campaign
    assert result.kind == "Campaign" or not list(doubts(content))
    said = "\n".join([*result.summary(), *result.warnings, written])
    assert said == printable(said)


def with_a_value_changed(data, luck):
    if not data or not isinstance(data, list | dict) or luck.random() < 0.1:
        return luck.choice(VALUES)
    key = luck.choice(list(data) if isinstance(data, dict) else range(len(data)))
    data = data.copy()
    data[key] = with_a_value_changed(data[key], luck)
    return data


@pytest.mark.parametrize("n", range(len(TEXTS)))
def test_damaged_text(n):
    luck = random.Random(n)
    for _ in range(ROUNDS):
        text = TEXTS[n]
        for _ in range(luck.randint(1, 6)):
            at = luck.randrange(len(text) + 1)
            text = text[:at] + luck.choice(SCRAPS) + text[at + luck.choice((0, 1, 5, 20)) :]
        sound_or_refused(text)


@pytest.mark.parametrize("n", range(len(JSONS)))
def test_damaged_json(n):
    luck = random.Random(n)
    for _ in range(ROUNDS):
        sound_or_refused(json.dumps(with_a_value_changed(json.loads(JSONS[n]), luck)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a":' * 100_000, "nested too deep"),
        ('{"a": ' + "9" * 5_000 + "}", "far too long"),
        ("name = " + "[" * 100_000, "not valid TOML"),
        ("1. " + "[" * 30_000 + "\n2. Bats", "20,000 characters"),
        ("1. Rats\n" * 25_001, "25,000 lines"),
        ("1,Rats\n2-999999,Bats", "too many outcomes"),
    ],
    ids=range(6),
)
def test_past_a_limit(text, cause):
    with pytest.raises(CrawlError, match=cause):
        imported(text)
