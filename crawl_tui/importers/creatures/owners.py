"""Whose a stat line is, and how many they are, by the words before it."""

import re

from crawl_tui.importers.common import vocabulary
from crawl_tui.notation.stat_lines import COUNT
from crawl_tui.words import fold, singular

# They mark what was bold, once the other markup is gone.
BOLD, UNBOLD = "\ue002", "\ue003"
END_OF_SENTENCE = re.compile(rf"[.!?;](?= +[{BOLD}A-Z0-9]|\n|$)")
_WORD = r"[^\W\d][\w'-]*"
_NO_RANK = r"(?<![\w'+#-])(?<![Ll]evel )(?<![Rr]oom )(?<![Aa]rea )"
_LAST_BOLD = re.compile(rf"(?:({COUNT}) (?:[a-z]+ )?)?{BOLD}([^{BOLD}]+){UNBOLD}[^{BOLD}]{{0,12}}$")
_LAST_COUNTED = re.compile(rf"{_NO_RANK}((?:{COUNT})(?: ?x)?(?: {_WORD}){{1,4}})$")
_LAST_NOUN = re.compile(rf"\b(?:[Aa]n?|[Tt]he)((?: (?!the |an? ){_WORD}){{1,4}})$")
_COUNTED = re.compile(rf"{_NO_RANK}({COUNT}|[Aa]n?)(?= ({_WORD}(?: {_WORD}){{0,3}}))")
_LINKING = re.compile(r"(?:is|are|was|were|by|has|have|of|in|on|at|with|and|who|that|here)\b")
_NO_NAME = re.compile(
    r"(?:[.!]|\b(?:here|there|within|inside|nearby|asleep|\w+ing)"
    r"|\b(?:at|in|on|to|by|from|under|near|around|behind|of) (?:the|this|its|their) [a-z -]+"
    r"|\bwithout [a-z -]+)$"
)
_NO_BEINGS = re.compile(r"(?:yards|inches|rounds|turns|hours|days|times|steps|points|coins)$")


def who(before: str) -> str:
    """Empty where they name nobody."""
    nearest, text = _nearest(before), unmarked(before).rstrip(" ,:;(–—-")
    if before.endswith("\n") and not nearest:
        return ""
    earlier = _counted(text)
    noun = fold(nearest.rpartition(" ")[2])
    # "Six goblins live here. The goblins (AC 6 …)"
    again = [words for words in earlier if fold(words).endswith(f" {noun}")]
    if again and singular(noun) != noun and not re.search(rf"^(?:{COUNT}) ", nearest):
        return again[-1]
    # "Three bandits sit at the table (AC 7 …)"
    names_one = vocabulary.mentions(noun, vocabulary.CREATURES) or UNBOLD in before[-15:]
    runs_on = earlier and nearest.startswith(f"{earlier[-1]} ") and earlier[-1].endswith("s")
    if runs_on and (name := re.search(r"(?<=[a-z] )[A-Z][\w' -]*$", nearest)):
        return name[0]
    if earlier and (runs_on or (_NO_NAME.search(text) and not names_one)):
        known = [words for words in earlier if vocabulary.mentions(words, vocabulary.CREATURES)]
        return (known or earlier)[-1]
    return re.sub(r"^One is (?=an? )", "", nearest)


def _counted(text: str) -> list[str]:
    """Each number with its creature, or with a plural."""
    found = []
    for counted in _COUNTED.finditer(text):
        words = counted[2].split()
        words = words[: next((n for n, w in enumerate(words) if _LINKING.match(w)), len(words))]
        one = counted[1].lower() in ("a", "an", "1", "one")
        for n, word in enumerate(words, 1):
            being = vocabulary.mentions(word, vocabulary.CREATURES)
            plural = singular(word) != word and not _NO_BEINGS.match(word)
            if being if one else plural:
                found.append(" ".join([counted[1], *words[:n]]))
                break
    return found


def _nearest(before: str) -> str:
    lead = before.rstrip(" \n:,;–—-(")
    sentence = END_OF_SENTENCE.split(re.sub(r"(?m)^\W*[0-9]+[.)] ", "", lead))[-1]
    line = unmarked(sentence.rpartition("\n")[2]).lstrip("-*+•>| ")
    instructs = re.match(r"(?i)(?:use|treat|as|see|same)\b", line)
    if instructs or (before.endswith("\n") and len(line.split()) > 4):
        return ""
    if bold := _LAST_BOLD.search(sentence):
        return f"{bold[1] or ''} {bold[2].strip(' :.')}".strip()
    starts_a_line = not line[:1].islower() and not re.search(
        r"\b(?:is|are|by|has|have)\b|s an? ", line
    )
    if len(line.split()) <= 5 and starts_a_line and not _LAST_COUNTED.search(line, 1):
        return line
    words = unmarked(sentence)
    counted, noun = _LAST_COUNTED.search(words), _LAST_NOUN.search(words)
    # In "two barrels hide a thoul", the number is of other things.
    if counted and not re.search(r"s (?:\w+ ){0,2}(?:an?|the|their) ", counted[1]):
        return counted[1].strip()
    if noun and " their " not in noun[1] and not re.search("[0-9]", noun[1]):
        return noun[1].strip()
    return " ".join(words.split()[-2:])


def unmarked(text: str) -> str:
    return " ".join(text.replace(BOLD, "").replace(UNBOLD, "").split())
