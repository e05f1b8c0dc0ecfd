"""Each numbered folder is a data folder as that format's release wrote it. None is made again.

Its `expected.json` has each save's SHA-256, what `show --json` gave at some of its entries, and
the default of every field that a save may leave out.
"""

import hashlib
import json
import shutil
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect

from crawl_tui.content import files, reader
from crawl_tui.content.campaign import Campaign
from crawl_tui.content.rules import RuleSet
from crawl_tui.engine.core.play import Line, Roll
from crawl_tui.engine.state import State
from crawl_tui.games import library, save
from crawl_tui.journal.layout import FORMAT
from crawl_tui.ui import settings
from tests.table import Table, printed

HERE = Path(__file__).parent
FORMATS = [str(number) for number in range(1, FORMAT + 1)]
SAVES = [(one, path.stem) for one in FORMATS for path in sorted((HERE / one).glob("games/*.toml"))]
REQUIRED = "(required)"


def stored(version, home):
    shutil.copytree(HERE / version, home, dirs_exist_ok=True)
    return json.loads((home / "expected.json").read_bytes())


def as_far_as(now, then):
    """`now`, without the keys that were added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as, now, then))
    return now


def defaults():
    """Of every field of every type that a save holds."""
    found, types = {}, list(inspect.multi_type_info([State, RuleSet, Campaign, Line, Roll]))
    for kind in types:
        if isinstance(kind, inspect.StructType):
            name = f"{kind.cls.__module__.split('.')[1]}.{kind.cls.__name__}"
            if name not in found:
                found[name] = {field.encode_name: default_of(field) for field in kind.fields}
                types += [field.type for field in kind.fields]
        types += getattr(kind, "types", ())
        types += [getattr(kind, x) for x in ("type", "item_type", "value_type") if hasattr(kind, x)]
    return found


def default_of(field):
    if field.required:
        return REQUIRED
    made = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return json.loads(msgspec.json.encode(made))


@pytest.mark.parametrize("version", FORMATS)
def test_no_default_has_changed_and_every_new_field_has_one(version, home):
    then, now = stored(version, home)["defaults"], defaults()
    assert as_far_as(now, then) == then
    added = {(kind, key) for kind in then for key in now[kind] if key not in then[kind]}
    assert [(kind, key) for kind, key in added if now[kind][key] == REQUIRED] == []


@pytest.mark.parametrize(("version", "name"), SAVES)
def test_a_save_shows_what_it_showed(version, name, home, capsys):
    expected, path = stored(version, home)["games"][name], library.find(name)
    assert hashlib.sha256(path.read_bytes()).hexdigest() == expected["sha256"]
    for entry, then in expected["shown"].items():
        now = json.loads(printed(capsys, "show", name, "--json", "--spoilers", "--at", entry))
        assert as_far_as(now, then) == then


@pytest.mark.parametrize(("version", "name"), SAVES)
def test_a_save_replays_exports_and_plays_on(version, name, home, capsys):
    stored(version, home)
    path = library.find(name)
    old, game = path.read_bytes(), save.read(path)
    moment = game.now
    for entry in reversed(range(game.journal.last)):
        moment = game.at(entry, moment)
    assert moment.plain == game.journal.state_at(0)
    for style in ("markdown", "lonelog"):
        assert name in printed(capsys, "export", name, "--format", style)
    table = Table(path)
    table.do("undo", "redo", "note Years later.")
    assert table.state == game.now.state
    table.game.close()
    assert path.read_bytes().startswith(old)


@pytest.mark.parametrize("version", FORMATS)
def test_a_campaign_a_rule_set_and_the_settings_still_load(version, home):
    stored(version, home)
    content = reader.load("thursday", files.campaigns()["home-made"])
    assert content.rules.lights["torch"].turns == 4
    assert content.campaign.sites["mill"].rooms["2"].features[1].coin == 50
    assert settings.load() == settings.Settings(
        "light", "players", True, False, {"turn": ["space", "."]}
    )
