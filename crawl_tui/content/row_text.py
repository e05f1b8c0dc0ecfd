"""What a table's row can hold besides words: dice, and rolls on other tables."""

from collections.abc import Iterable

from crawl_tui.patterns import lazy
from crawl_tui.words import fold

LINK = lazy(r"\[\[([^\[\]]+)\]\]")
_NUMBER = r"[0-9]+(?:,[0-9]{3})*"
_DIE = r"[0-9]*[dD](?:[0-9]+|%)"
DICE = rf"{_DIE}(?: ?[-+−x×*] ?(?:{_DIE}|{_NUMBER})(?![0-9a-zA-Z])|/[1-9](?![-0-9dD]))*"
# Dice in brackets or before "damage" describe a weapon, as in "bite (d6)", and stay as written.
INLINE_DICE = lazy(
    rf"\([^()]*\)|(?<![\w+-])(?P<dice>(?>{DICE}))(?!\w)(?!(?: \w+)? (?:damage|dmg)\b)"
)
LEADING_NUMBER = lazy(rf"({DICE}|[0-9]+ ?[-–] ?[0-9]+|[0-9]+)(?: ?[x×])? +(?=\S)")


def named(name: str, names: Iterable[str]) -> str | None:
    """The name as it is spelled in `names`, whatever its case."""
    alike = [known for known in names if fold(known) == fold(name.strip())]
    return name.strip() if name.strip() in alike else next(iter(alike), None)
