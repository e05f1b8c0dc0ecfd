"""Starting a new game."""

import os
from pathlib import Path

from crawl_tui.content import files, reader
from crawl_tui.content.campaign import Content
from crawl_tui.errors import CrawlError
from crawl_tui.games import game, library

SEEDS = 2**63


def start(
    name: str,
    rules: str = "",
    campaign: str = "",
    seed: int | None = None,
    solo: bool = False,
    party: bool | None = None,
) -> Path:
    """`party` False leaves out the campaign's; True borrows a ready-made one if it has none."""
    path = library.free_path(name)
    if seed is None:
        seed = int.from_bytes(os.urandom(8)) % SEEDS
    if not 0 <= seed < SEEDS:
        raise CrawlError(f"A seed goes from 0 to {SEEDS - 1}.")
    source = files.find(campaign, files.campaigns(), "campaign") if campaign else None
    content = reader.load(rules, source)
    if party is False:
        content.campaign.party, content.campaign.lights = [], {}
    elif party and not content.campaign.party:
        _borrow_party(content)
    sources = {
        "rules_file": files.findable(rules, files.rule_sets()),
        "campaign_file": files.findable(campaign, files.campaigns()),
    }
    game.create(path, content, seed, solo, {key: name for key, name in sources.items() if name})
    return path


def _borrow_party(content: Content) -> None:
    """From the first shipped campaign whose characters have these rules' abilities."""
    for path in files.shipped_campaigns().values():
        other = reader.load(campaign=path)
        if other.campaign.party and other.rules.abilities.names == content.rules.abilities.names:
            mine, theirs = content.campaign, other.campaign
            mine.party, mine.stock = theirs.party, mine.stock or theirs.stock
            mine.lights = {k: v for k, v in theirs.lights.items() if v in content.rules.lights}
            return
