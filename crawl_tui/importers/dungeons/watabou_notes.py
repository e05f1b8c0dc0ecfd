"""A Watabou note is written for the referee. This parts what is seen from what must be found."""

import re

from crawl_tui.content.site import Feature, Room
from crawl_tui.importers.common.naming import clipped
from crawl_tui.importers.dungeons.building import KEY, add_to
from crawl_tui.notation.items import read_item
from crawl_tui.words import sentence

_LONGEST = 400
_BOX = r"\b(?:chest|box|strongbox|crate|trunk|basket|locker|safe|coffer|casket|sack|bag|urn|case)"
_ABOUT_THEM = (
    r"(?:nearby|close by|close to \w+|next to \w+|clutched .*"
    r"|(?:in|among) (?:his|her|its|their) \w+)"
)
_CACHES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<loot>.+?) (?:hidden|concealed|tucked|buried|stashed) .*",
        r"(?P<seen>.+?) (?:hides|conceals|holds|contains|containing) (?P<loot>.+)",
        rf"(?P<seen>.*?{_BOX}) with (?P<loot>.+?)(?: in it| inside)?",
        rf"(?P<loot>.+?) (?:locked )?in (?P<seen>an? [^,]*{_BOX})",
        r"(?P<loot>.+?) (?:at the bottom of|under) (?P<seen>.+)",
        rf"(?P<seen>.+?)(?:,| with) (?P<loot>(?:an?|some|gems)\b.*?) {_ABOUT_THEM}",
    )
]
_ON_SHOW = re.compile(r"(.+?) (?:on an? (?:pedestal|altar|table|shelf)|in the middle of).*")
_VALUABLE = re.compile(r"\b(?:keys?|gold|gems|coins|treasure|trap|trapped|secret)\b", re.IGNORECASE)
_KEY = re.compile(r"\bkeys?\b", re.IGNORECASE)
_EFFECT = re.compile(r"(.+?)(?:,| that| which) [^,]*\b(?:when|if|upon|whoever|anyone)\b.*")
_OPENS_WITH_A_THING = re.compile(
    r"(?:an?|the|some|remains|gems|two|three|several)\b", re.IGNORECASE
)


def read_note(text: str) -> Room:
    room = Room()
    for n, part in enumerate(re.split(r"(?<=\.) (?=[A-Z])", text)):
        # "Has a quest for you" goes on about someone, and is theirs to tell.
        if len(part) <= _LONGEST and (not n or _OPENS_WITH_A_THING.match(part)):
            add_to(room, _read_sentence(part.rstrip(".")))
    room.notes = "" if room.text == sentence(text) else sentence(text)
    return room


def _read_sentence(text: str) -> Room:
    if ":" in text or "keyhole" in text:
        return Room(text=sentence(text))
    if effect := _EFFECT.fullmatch(text):
        return Room(text=sentence(effect[1]))
    for pattern in _CACHES:
        if cache := pattern.fullmatch(text):
            seen = cache.groupdict().get("seen", "")
            return Room(text=sentence(seen), features=[_hidden(cache["loot"])])
    if shown := _ON_SHOW.fullmatch(text):
        loot = _as_a_noun(shown[1])
        return Room(
            features=[
                Feature(name=loot, text=sentence(text), items=[*map(read_item, _items(loot))])
            ]
        )
    return Room(features=[_hidden(text)]) if _VALUABLE.search(text) else Room(text=sentence(text))


def _as_a_noun(text: str) -> str:
    return clipped(text[:1].lower() + text[1:])


def _items(loot: str) -> list[str]:
    things = re.split(r"(?:,| and) (?=(?:an?|some|gems)\b)", loot)
    return [KEY if _KEY.search(thing) else re.sub(r"^an? ", "", thing) for thing in things]


def _hidden(loot: str) -> Feature:
    name = _as_a_noun(loot)
    return Feature(name=name, kind="hidden", items=[*map(read_item, _items(name))])
