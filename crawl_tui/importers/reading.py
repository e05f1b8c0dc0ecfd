"""The one door to the importers. The kind of a file is told from its content."""

import json
import re
import tomllib
from pathlib import Path

from crawl_tui.content import files, reader
from crawl_tui.content.campaign import Campaign
from crawl_tui.content.rules import RuleSet
from crawl_tui.content.shape import Plain, plain
from crawl_tui.content.site_checks import doubts
from crawl_tui.errors import CrawlError
from crawl_tui.importers.common.findings import Findings
from crawl_tui.importers.common.naming import clipped, tidy
from crawl_tui.importers.dungeons import donjon, watabou
from crawl_tui.importers.imported import Imported
from crawl_tui.importers.tables import document, finishing, foundry, spreadsheets
from crawl_tui.words import plain_line_ends, printable

_MOST_WARNINGS = 200
_MOST_LINES = 25_000
_UNREADABLE = {
    "%PDF": "a PDF",
    "PK\x03\x04": "a workbook or another zipped file",
    r"\{\\rtf": "rich text",
    r"<(?:!doctype|html|\?xml|table|svg)": "HTML or XML",
}
_UNSEEN = re.compile(r"[\ufeff\u200b]|\x1b\[[0-9;]{0,20}m")
_REMARKS = re.compile(r"(?:\s*+//[^\n]*+)*+")
_JSON = re.compile(_REMARKS.pattern + r'\s*+(?:\{(?![{%\\])|\[\s*(?:[{"]|\]\s*$))')
_TOML_PAIR = r"""[A-Za-z_"][\w."-]{0,200}[^\S\n]*=[^\S\n]*(?:["'“‘\[{0-9]|true|false)"""
_TOML_HEADING = r"\[\[? ?(?:party|tables|sites|creatures|rules|stock|lights)\b[^\n\]]*\]"
_TOML = re.compile(rf"(?:\s*+#[^\n]*+)*+\s*+(?:{_TOML_PAIR}|{_TOML_HEADING}|name ?=)")


def read_file(path: Path, rules: RuleSet) -> Imported:
    text = _plain_lines(files.read_text(path))
    if _TOML.match(text):
        return _campaign(reader.read_toml(path), str(path), rules)
    return _foreign(text, re.sub(r"[_\s]+", " ", path.stem), str(path), rules)


def read_text(text: str, name: str, rules: RuleSet) -> Imported:
    """Pasted text. `name` is for whatever has none of its own."""
    if len(text) > files.LARGEST:
        raise CrawlError(f"{name}: it is over the limit of 20 MB.")
    text = _plain_lines(text)
    if not _TOML.match(text):
        return _foreign(text, name, name, rules)
    try:
        return _campaign(tomllib.loads(text), name, rules)
    except (ValueError, RecursionError) as error:
        raise CrawlError(f"{name}: this is not valid TOML: {error}.") from None


def is_campaign(path: Path) -> bool:
    """Whether the file is in our own TOML, and so can name its own rules."""
    return bool(_TOML.match(_plain_lines(files.read_text(path))))


def _plain_lines(text: str) -> str:
    """Without what copying from a terminal, a web page or a chat leaves round the text."""
    text = plain_line_ends(_UNSEEN.sub("", text))
    first, _, rest = text.strip().partition("\n")
    fenced = first.startswith("```") and rest.endswith("\n```") and text.count("```") == 2
    return "\n" + rest.removesuffix("```") if fenced else text


def _campaign(table: Plain, source: str, rules: RuleSet) -> Imported:
    if table.keys() & {"extends", "checks", "rests", "movement"}:
        raise CrawlError(f"{source}: this is a rule set. Give it as the rules of a new game.")
    own = table.pop("rules", None)
    warnings = ["Its house rules were left out."] * isinstance(own, dict)
    content = reader.checked(rules, table, source)
    return Imported(content.campaign, "Campaign", warnings + list(map(tidy, doubts(content))))


def _foreign(text: str, name: str, source: str, rules: RuleSet) -> Imported:
    found = Findings(clipped(name) or "Imported")
    try:
        if not text.strip():
            raise CrawlError("it is empty.")
        kind = (
            _read_json(text, rules, found) if _JSON.match(text) else _read_lines(text, rules, found)
        )
        campaign = _assembled(found, rules)
    except CrawlError as error:
        raise CrawlError(printable(f"{source}: {error}")) from None
    warnings = list(dict.fromkeys(map(tidy, found.warnings)))
    if (more := len(warnings) - _MOST_WARNINGS) > 0:
        warnings[_MOST_WARNINGS:] = [f"There are {more:,} more warnings."]
    passages = frozenset(found.site.rooms.keys() - found.rooms if found.site else ())
    campaign = reader.checked(rules, plain(campaign), source).campaign
    kind = kind.removesuffix("s") if len(campaign.tables) == 1 else kind
    return Imported(campaign, kind, warnings, passages)


def _read_json(text: str, rules: RuleSet, found: Findings) -> str:
    data = _decoded(text)
    if isinstance(data, dict) and {"rects", "doors"} <= data.keys():
        watabou.read(data, rules, found)
        return "Watabou dungeon"
    if isinstance(data, dict) and {"cell_bit", "cells"} <= data.keys():
        donjon.read(data, rules, found)
        return "donjon dungeon"
    if any(foundry.tables_in(data)):
        foundry.read(data, found)
        return "Foundry tables"
    raise CrawlError("this JSON is not a Watabou dungeon, a donjon dungeon or a Foundry table.")


def _decoded(text: str) -> object:
    """Foundry's packs have one JSON value on each line; those come back as a list."""
    decoder, values = json.JSONDecoder(strict=False), []
    at = remarks.end() if (remarks := _REMARKS.match(text)) else 0
    try:
        while start := re.compile(r"\S").search(text, at):
            value, at = decoder.raw_decode(text, start.start())
            values.append(value)
    except RecursionError:
        raise CrawlError("this JSON is nested too deep.") from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise CrawlError(f"this is not valid JSON: {error.msg} ({where}).") from None
    except ValueError:
        raise CrawlError("this JSON has a number that is far too long.") from None
    return values[0] if len(values) == 1 else values


def _read_lines(text: str, rules: RuleSet, found: Findings) -> str:
    for start, what in _UNREADABLE.items():
        if re.match(start, text.lstrip(), re.IGNORECASE):
            raise CrawlError(f"this is {what}. Save or paste its tables as CSV or plain text.")
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise CrawlError(f"line {line} has a NUL character, so it is damaged or is not text.")
    if text.count("\n") > _MOST_LINES:
        raise CrawlError(f"it is over the limit of {_MOST_LINES:,} lines.")
    if between := spreadsheets.separator(text):
        spreadsheets.read(text, between, rules, found)
    else:
        document.read(text, rules, found)
    if found.party:
        return "Party and tables" if found.tables else "Party"
    if between:
        return "Spreadsheet tables"
    return "Markdown tables" if re.search(r"^(?:#+ |\|)", text, re.MULTILINE) else "Text tables"


def _assembled(found: Findings, rules: RuleSet) -> Campaign:
    campaign = Campaign(found.name, found.about, party=found.party)
    campaign.tables = finishing.finished(found, rules)
    if found.site:
        found.site.encounters = list(campaign.tables)
        key = re.sub(r"\W+", "-", found.name.lower()).strip("-")
        campaign.sites = {key if key not in ("", "outside") else "dungeon": found.site}
    elif len(campaign.tables) == 1:
        (campaign.encounters,) = campaign.tables
    if not (campaign.sites or campaign.tables or campaign.party):
        why = "".join(f" {warning}" for warning in found.warnings[-2:])
        raise CrawlError(f"no table, dungeon or party was found in it.{why}")
    return campaign
