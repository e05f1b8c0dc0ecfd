"""Whom a command is for: "Brann,Oru", "1,3", "orc 2", "orcs", "foes", "all"."""

import re

from crawl_tui.commands.cursor import Words
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.effects.foes import current_fight
from crawl_tui.engine.state import Foe
from crawl_tui.words import fold, listed, nearest

_NUMBERS = r"#?[0-9]{1,3}(?:(?:, ?| and |-)#?[0-9]{1,3}){0,200}"
_BEFORE_MORE = re.compile(rf"{_NUMBERS}(?=[ ,]+\S)")
_ANYWHERE = re.compile(rf"{_NUMBERS}(?= |$)")


def foe_names(words: Words) -> dict[str, list[Foe]]:
    """Each kind by its name and its plural, and each foe by its name and number."""
    fight = words.state.group.fight
    names: dict[str, list[Foe]] = {}
    for foe in fight.foes if fight else ():
        for name in dict.fromkeys(map(fold, (foe.name, foe.kind or foe.name, "foes"))):
            names.setdefault(name, []).append(foe)
    return names


def standing(foes: list[Foe]) -> list[Foe]:
    """If none is, the engine says so."""
    return [foe for foe in foes if foe.standing] or foes


def foe_numbers(words: Words, more_follows: bool) -> list[int]:
    found = (_BEFORE_MORE if more_follows else _ANYWHERE).match(words.left)
    if not found:
        return []
    words.at += found.end()
    numbers: list[int] = []
    for low, high in re.findall(r"([0-9]+)(?:-#?([0-9]+))?", found[0]):
        if int(high or low) < int(low):
            raise Refusal(f"The foes {low}-{high} must go from low to high.")
        numbers += range(int(low), int(high or low) + 1)
    return list(dict.fromkeys(numbers))


def targets(words: Words, foes_first: bool = False, an_amount: bool = False) -> list[str]:
    """The ids of characters and foes. `foes_first` makes "all" the foes, and not the party.

    Before `an_amount`, the name of one foe among several alike is too vague.
    """
    found = _next(words, foes_first, an_amount)
    while not _BEFORE_AN_AMOUNT.match(words.line, words.at) and (
        words.line[words.at : words.at + 1] == "," or words.flag("and")
    ):
        found += _next(words, foes_first, an_amount)
    return list(dict.fromkeys(found))


_BEFORE_AN_AMOUNT = re.compile(r", ?(?:[-+0-9d]\S*$|\w+ ?[-+]?=|$)")


def _next(words: Words, foes_first: bool, an_amount: bool) -> list[str]:
    state, kinds = words.state, foe_names(words)
    names = {} if foes_first else words.names()
    if who := words.maybe(names, whole=True):
        return [who]
    if (kinds or foes_first) and (numbers := foe_numbers(words, more_follows=True)):
        return [f"f{number}" for number in numbers]
    if words.flag("all", "everyone") if foes_first else words.flag("all", "everyone", "party"):
        everyone = standing(current_fight(state.group).foes) if foes_first else None
        return [target.id for target in everyone or state.present(state.group)]
    kind = words.maybe({name: name for name in kinds}, whole=True)
    if not kind and (who := words.maybe(names)):
        return [who]
    if not (kind := kind or words.maybe({name: name for name in kinds})):
        raise _nobody(words, foes_first, [*names, *kinds])
    if numbers := foe_numbers(words, more_follows=True):
        return [f"f{number}" for number in numbers]
    foes = standing(kinds[kind])
    if an_amount and foes[1:] and kind == fold(foes[0].name) != fold(foes[0].kind):
        numbers_shown = listed((str(foe.number) for foe in foes), "or")
        raise Refusal(f'Which {kind}: {numbers_shown}? For all of them, say "{foes[0].kind}".')
    return [foe.id for foe in foes]


def _nobody(words: Words, foes_first: bool, names: list[str]) -> Refusal:
    what = "foe" if foes_first else "character"
    if foes_first:
        current_fight(words.state.group)
    if not words.left or (foes_first and words.has_number()):
        return words.missing("a foe and an amount" if foes_first else "a character")
    return Refusal(f'There is no {what} "{words.peek()}"{nearest(words.peek(), names)}')
