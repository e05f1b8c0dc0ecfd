"""A bestiary files a giant rat under "Rat, Giant"."""

from crawl_tui.patterns import lazy
from crawl_tui.words import plural

# "Grak, the Bold" is already as it is said.
_FILED = lazy(r"([^,()]+(?:,(?! ?(?i:the|of|an?) )[^,()]+)+?)( \(.*)?")


def spoken(name: str) -> str:
    found = _FILED.fullmatch(name) if "," in name else None
    if not found:
        return name
    words = " ".join(part.strip() for part in reversed(found[1].split(",")))
    return words.lower() + (found[2] or "")


def spoken_plural(name: str) -> str:
    head, bracket, aside = spoken(name).partition(" (")
    return plural(head) + bracket + aside
