"""The subcommands that work on campaign and rule set files."""

import os
from argparse import Namespace
from pathlib import Path

from crawl_tui.cli.output import say
from crawl_tui.content import files, reader
from crawl_tui.content.parts import ContentError
from crawl_tui.content.site_checks import doubts
from crawl_tui.games import sources
from crawl_tui.words import count


def run_check(args: Namespace) -> None:
    path = files.find(args.file, files.rule_sets() | files.campaigns(), "campaign, rule set")
    if reader.is_rule_set(path):
        say([f"{path}: the rule set {reader.load_rules(str(path)).name} is sound."])
        return
    content = reader.load(campaign=path)
    if found := [f"{path}: {doubt}" for doubt in doubts(content)]:
        raise ContentError("\n".join(found))
    if content.campaign.imports:
        content = sources.loaded("", path)[0]
    campaign = content.campaign
    sizes = count(len(content.atlas.rooms), "room"), count(len(campaign.tables), "table")
    say([f"{path}: sound, with {', '.join(sizes)} and {count(len(campaign.party), 'character')}."])


def run_generate(args: Namespace) -> None:
    from crawl_tui.content.writer import campaign_toml
    from crawl_tui.generator.sites import generate

    rules = args.rules or reader.USUAL_RULES
    seed = int.from_bytes(os.urandom(4)) if args.seed is None else args.seed
    campaign = generate(reader.load_rules(rules), args.rooms, seed)
    text = campaign_toml(campaign, files.findable(rules, files.rule_sets()))
    if args.output:
        files.write_text(Path(args.output), text, args.force)
    say([f"Wrote {campaign.name} to {args.output}" if args.output else text])
