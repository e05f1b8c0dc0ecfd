"""Verbs for resting and getting out."""

import re

from crawl_tui.commands.cursor import Words
from crawl_tui.commands.jobs import read_search
from crawl_tui.commands.verb import Verb
from crawl_tui.engine.core import places
from crawl_tui.engine.core.play import Command
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.explore import arrival, escape, expedition, resting
from crawl_tui.engine.state import Ration
from crawl_tui.words import fold


def _rest(words: Words) -> Command:
    kind = words.keyword("rest", words.rules.rests)
    own, search = [], None
    if found := re.search(r"(?: \+)? search\b", words.line):
        looking = Words(words.line[found.end() :], words.state, words.content)
        search, words.line = read_search(looking), words.line[: found.start()]
    if found := re.search(r'\sadverse=("[^"]+"|\S+)', words.line):
        own = [name.strip() for name in found[1].strip('"').split(",") if name.strip()]
        words.line = words.line.replace(found[0], "")
    flags = ("secure", "settlement", "meditate", "douse", "food", "water", "wound")
    said, who = words.mixed([*flags, *words.rules.resting.conditions])
    rations: list[Ration] = [ration for ration in ("food", "water") if ration in said]
    if rations and (len(rations) > 1 or words.rules.rests[kind].rations != "either"):
        raise Refusal("Food or water is chosen only for a rest that takes one or the other.")
    return resting.TakeRest(
        kind,
        who,
        conditions=[word for word in said if word not in flags] + own,
        secure="secure" in said,
        settlement="settlement" in said,
        meditate="meditate" in said,
        ration=rations[0] if rations else None,
        mend="wound" in said,
        douse="douse" in said,
        search=search,
    )


def _enter(words: Words) -> Command:
    sites = places.known_sites(words.state, words.content, secret_too=not words.secretive)
    names = {key: key for key in sites} | {s.name: key for key, s in sites.items() if s.name}
    words.offer(names)
    site = words.maybe(names, whole=True) or ""
    if not site and words.left and fold(words.peek()) != "with":
        site = words.one_of("site", names)
    return arrival.Enter(site, words.characters() if words.flag("with") else [])


RESTS = [
    Verb("rest KIND [OPTION…] [WHO…] [+ search]", "Rest: all who can, unless named", _rest),
    Verb("escape [WHO…]", "Roll to get out", lambda words: escape.Escape(words.characters())),
    Verb(
        "leave [WHO…]", "Walk out, with no roll", lambda words: expedition.Leave(words.characters())
    ),
    Verb("enter [SITE] [with WHO…]", "Go in; any who are not named stay behind", _enter),
    Verb("rescue WHO", "Free someone trapped", lambda words: expedition.Rescue(words.character())),
]
