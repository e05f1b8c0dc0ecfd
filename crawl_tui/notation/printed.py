"""What all the readers share: print's markup and signs, numbers in words, and brackets."""

import re
from collections.abc import Iterator

from crawl_tui.dice.notation import DiceError, parse
from crawl_tui.patterns import lazy

_SIGNS = {
    **dict.fromkeys("−–—‑‒‐", "-"),
    **dict.fromkeys("’‘′", "'"),
    **dict.fromkeys("”“″", '"'),
    **dict.fromkeys("\xa0\u2009\u202f\t", " "),
    **dict.fromkeys("\u200b\u200e\u200f\ufeff\xad☐□", ""),
    **{"½": "1/2", "¼": "1/4", "×": "x", "ﬁ": "fi", "ﬂ": "fl"},
}
_TRANSLATION = str.maketrans(_SIGNS)
# Emphasis comes in pairs round words. A star after a digit is a monster's special ability.
_EMPHASIS = lazy(r"(?<![\w*\\])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_\n]{1,200})(?<=\S)\1(?!\*)")
_TAG = lazy(r"</?(?:b|i|em|strong|span|u|small|br|p)\b[^<>]{0,100}>|`|\\(?=[*#\[\]_])")

_ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {
    word: n for n, word in enumerate(f"{_ONES} sixteen seventeen eighteen nineteen".split(), 1)
} | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_TIMES = {"pair": 2, "couple": 2, "dozen": 12, "hundred": 100, "thousand": 1000}
_NUMBER_WORD = "|".join(sorted([*_WORDS, *_TIMES], key=len, reverse=True))
_HOW_MANY_TIMES = r"half a |an? |[0-9]{1,3} (?=dozen|hundred|thousand)"
IN_WORDS = rf"(?:{_HOW_MANY_TIMES})?(?:{_NUMBER_WORD})(?:[- ](?:{_NUMBER_WORD})){{0,5}}\b(?: of\b)?"
WHOLE = r"[0-9]{1,3}(?:,[0-9]{3}){1,4}(?![0-9])|[0-9]{1,12}"
_DIE = r"[0-9]{0,4}[dD](?:[0-9]{1,7}|%)"
DICE = rf"{_DIE}(?: ?[-+x*] ?(?:{_DIE}|{WHOLE})(?![0-9a-zA-Z])|/[0-9]{{1,3}}(?![-0-9dD])){{0,6}}"
# An old module's "2-8".
SPAN = r"[0-9]{1,4} ?- ?[0-9]{1,5}"


def unmarked(text: str) -> str:
    """With no Markdown or HTML emphasis, and with plain signs."""
    text = _TAG.sub("", text.translate(_TRANSLATION))
    for _ in range(2):
        text = _EMPHASIS.sub(r"\2", text)
    return re.sub(" {2,}", " ", text).strip()


def whole_number(text: str) -> int:
    """From what `WHOLE` or `IN_WORDS` matched."""
    if text[-1].isdecimal():
        return int(text.replace(",", ""))
    total = part = 0
    for word in re.split("[- ]", text.lower()):
        if word in _WORDS or word.isdecimal():
            part += _WORDS.get(word) or int(word)
        elif word == "thousand":
            total, part = total + (part or 1) * 1000, 0
        elif word in _TIMES:
            part = (part or 1) * _TIMES[word]
    return (total + part) // (2 if text.lower().startswith("half") else 1)


def dice_text(text: str) -> str:
    """Dice in one spelling, so "d6" and "1-6" are both "1d6"."""
    return re.sub(r"(?<![0-9])d(?!66\b)", "1d", parse(text).text)


def is_dice(text: str) -> bool:
    try:
        parse(text)
    except DiceError:
        return False
    return True


def depths(text: str) -> list[int]:
    """How many brackets are open at each character."""
    found, depth = [], 0
    for character in text:
        if character in ")]":
            depth = max(0, depth - 1)
        found.append(depth)
        if character in "([":
            depth += 1
    return found


def outside_brackets(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    depth = depths(text)
    return (found for found in pattern.finditer(text) if not depth[found.start()])


def split_outside_brackets(pattern: re.Pattern[str], text: str) -> list[str]:
    parts, start = [], 0
    for found in outside_brackets(pattern, text):
        parts.append(text[start : found.start()])
        start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]
