"""Odds as people say them: "very unlikely", "50/50", "2-in-6", "30%"."""

import re

from crawl_tui.patterns import lazy

_PERCENT = {
    **dict.fromkeys(("impossible", "no way", "almost impossible", "nearly impossible"), 5),
    **dict.fromkeys(("small chance", "slim chance"), 10),
    **dict.fromkeys(("unlikely", "improbable", "doubtful", "not likely", "probably not"), 25),
    **dict.fromkeys(("50/50", "50-50", "50:50", "fifty-fifty", "evens", "even odds"), 50),
    **dict.fromkeys(("likely", "probable", "probably"), 75),
    **dict.fromkeys(("certain", "sure thing", "has to be"), 95),
}
# How much further from even odds a word takes them.
_STRESS = dict.fromkeys(("very", "highly", "extremely", "really", "most"), 15)
_STRESS |= dict.fromkeys(("somewhat", "fairly", "slightly"), -10)
_STRESS |= dict.fromkeys(("quite", "pretty", "almost", "nearly", "near"), 0)
_SAID = lazy(
    rf"(?:(?:(?P<stress>{'|'.join(_STRESS)}) )?"
    rf"(?P<word>{'|'.join(sorted(_PERCENT, key=len, reverse=True))})"
    r"|(?P<percent>100|[0-9]{1,2}) ?%|(?P<some>[0-9]{1,3})[- ]in[- ](?P<of>[1-9][0-9]{0,2}))"
    r"(?:[ ,:]+|$)",
    re.IGNORECASE,
)


def leading_percent(text: str) -> tuple[int, str] | None:
    """The chance that a text begins with, and the rest of the text."""
    found = _SAID.match(text)
    if not found:
        return None
    if found["word"]:
        percent = _PERCENT[found["word"].lower()]
        stress = _STRESS.get((found["stress"] or "").lower(), 0)
        percent += stress if percent > 50 else -stress
    elif found["percent"]:
        percent = int(found["percent"])
    else:
        percent = 100 * int(found["some"]) // int(found["of"])
    return percent, text[found.end() :]
