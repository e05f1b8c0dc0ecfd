"""`crawl-tui import`."""

import json
import os
from argparse import Namespace
from pathlib import Path

from crawl_tui.cli.scripted import say
from crawl_tui.content import files, reader
from crawl_tui.content.ranges import OPEN_END, gaps_and_overlaps
from crawl_tui.content.tables import Table
from crawl_tui.content.writer import campaign_toml
from crawl_tui.errors import CrawlError
from crawl_tui.importers import reading
from crawl_tui.importers.imported import Imported


def run_import(args: Namespace) -> None:
    path = files.typed_path(args.file)
    if not args.rules and reading.is_campaign(path) and not reader.is_rule_set(path):
        rules = reader.load(campaign=path).rules
        own = reader.read_toml(path).get("rules", {})
        rules_name = str(own.get("extends", reader.USUAL_RULES) if isinstance(own, dict) else own)
        rules_name = str(files.find(rules_name, files.rule_sets(), "rule set", path.parent))
    else:
        rules_name = args.rules or reader.USUAL_RULES
        rules = reader.load_rules(rules_name)
    imported = reading.read_file(path, rules)
    if args.stock:
        imported = imported.stocked(rules, int.from_bytes(os.urandom(4)))
    if args.encounters:
        imported = imported.with_encounters(args.encounters)
    if args.output:
        output = Path(args.output)
        if os.path.exists(output) and output.samefile(path):  # noqa: PTH110 - never raises
            raise CrawlError(f"{output} is the file being imported; choose another name.")
        text = campaign_toml(imported.campaign, files.findable(rules_name, files.rule_sets()))
        files.write_text(output, text, args.force)
    if args.json:
        say([json.dumps(_report(imported))])
        return
    say(imported.summary())
    say(f"Warning: {warning}" for warning in imported.warnings)
    if args.output:
        say([f"Wrote {args.output}. Play it with: crawl-tui new NAME --campaign {args.output}"])
    else:
        say(["Nothing was written. To keep it as a campaign, add -o CAMPAIGN.toml."])


def _report(imported: Imported) -> dict[str, object]:
    campaign = imported.campaign
    return {
        "rooms": imported.rooms,
        "tables": [
            {"name": name, "dice": table.dice, "rows": _rows(table)}
            for name, table in campaign.tables.items()
        ],
        "characters": [sheet.name for sheet in campaign.party],
        "warnings": imported.warnings,
    }


def _rows(table: Table) -> list[dict[str, object]]:
    """A row such as 16+ ends at the highest total of the dice."""
    top = max(gaps_and_overlaps(table.dice, [])[0])
    return [
        {
            "low": row.low,
            "high": max(top, row.low) if row.high == OPEN_END else row.high,
            "text": row.text,
        }
        for row in table.rows
    ]
