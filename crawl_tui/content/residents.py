"""Who lives in a room whose key names them, and leaves their figures to a bestiary."""

import re

from msgspec.structs import replace

from crawl_tui.content.campaign import Campaign, creature_names
from crawl_tui.notation.printed import unmarked
from crawl_tui.notation.stat_lines import COUNT, MOST_KINDS, read_mentions
from crawl_tui.words import fold

_ONLY_HP = {"hp", "hp_each", "note"}
_WORDS = r"[^\W\d_][\w'-]*(?: [^\W\d_][\w'-]*){0,3}"
_COUNTED = re.compile(rf"(?<![\w#'-])({COUNT})(?: ?x)? (?=({_WORDS}))")
_STRESSED = re.compile(r"\*\*([^*\n]{2,60})\*\*|\[\[([^\[\]|#]{2,60})")
# After these, a creature's name is only a description: "3 orc skulls".
_REMAINS = re.compile(
    r"(?:skulls?|bones?|corpses?|bod(?:y|ies)|statues?|heads?|hides?|pelts?|tracks|eggs?|teeth)\b"
)


def with_residents(campaign: Campaign) -> Campaign:
    """A room that has stat lines of its own is left as it is, unless they give only HP."""
    if not campaign.creatures:
        return campaign
    names, sites = creature_names(campaign.creatures), {}
    for key, site in campaign.sites.items():
        found = {
            number: replace(room, inhabitants=f"{room.inhabitants}\n{named}".strip())
            for number, room in site.rooms.items()
            if room.key and (named := _others_in(room.key, room.inhabitants, names))
        }
        sites[key] = replace(site, rooms=site.rooms | found) if found else site
    return replace(campaign, sites=sites)


def _others_in(key: str, inhabitants: str, names: dict[str, str]) -> str:
    there = read_mentions(inhabitants)
    if any(not kind.stats or set(kind.stats.stated()) - _ONLY_HP for kind in there):
        return ""
    known = _named_in(" ".join(f"1 {kind.name}." for kind in there), names)
    others = [words for name, words in _named_in(key, names).items() if name not in known]
    return "\n".join(others[: MOST_KINDS - len(there)])


def _named_in(key: str, names: dict[str, str]) -> dict[str, str]:
    """Those with a number before them, and those in bold or in a link."""
    text = " ".join(key.split())
    found: dict[str, str] = {}
    for counted in _COUNTED.finditer(unmarked(text.replace("[[", "").replace("]]", ""))):
        words = counted[2].split()
        # One word may describe them, as in "4 war boars".
        spans = [(start, end) for start in (0, 1) for end in range(len(words), start, -1)]
        for start, end in spans:
            name = " ".join(words[start:end])
            dead = _REMAINS.match(" ".join(words[end:])) or (
                start and words[0] in ("dead", "stone")
            )
            if fold(name) in names and not dead:
                found.setdefault(names[fold(name)], f"{counted[1]} {name}")
                break
    for stressed in _STRESSED.finditer(text):
        if name := names.get(fold(stressed[1] or stressed[2]), ""):
            one = fold(stressed[1] or stressed[2]) == fold(name) or name.endswith("s")
            found.setdefault(name, f"{'1 ' if one else ''}{stressed[1] or stressed[2]}")
    return found
