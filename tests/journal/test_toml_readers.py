"""Saves are read with rtoml, and must mean the same to any other TOML reader."""

import random
import tomllib
from datetime import datetime
from pathlib import Path

import pytest
import rtoml

from crawl_tui.journal.layout import encoded
from tests.chaos import HOSTILE, attempt, random_line

ROOT = Path(__file__).parents[2]
FOLDERS = ("tests/formats", "campaigns", "crawl_tui")
FILES = [path for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*.toml"))]


def typed(value):
    """With what == overlooks: the order of keys, 1 against 1.0 or true, and a time's offset."""
    if isinstance(value, dict):
        return [(key, typed(inner)) for key, inner in value.items()]
    if isinstance(value, list):
        return [typed(inner) for inner in value]
    return type(value), value.isoformat() if isinstance(value, datetime) else value


def assert_agreed(text):
    assert typed(rtoml.loads(text)) == typed(tomllib.loads(text))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_they_agree_on_the_shipped_files_and_those_of_each_format(path):
    assert_agreed(path.read_text("utf-8"))


def test_they_agree_on_a_game_played_at_random(table):
    played, dice = table(campaign="salt-stair"), random.Random(17)
    while played.game.journal.last < 80:
        attempt(played, random_line(dice, played.game))
    assert_agreed(played.path.read_text("utf-8"))


def test_they_agree_on_hostile_keys_and_text():
    awkward = [*map(chr, range(160)), "\u2028", "\ufeff", "\uffff", "😀", "'''", '"""', "null", ""]
    table = {text: [text, f"a{text}\r\n"] for text in (*HOSTILE, *awkward)}
    numbers = [2**63 - 1, -(2**63), 0.1, 1e22, True]
    assert_agreed(encoded(1, {"set": table, "typed": numbers}).decode())
