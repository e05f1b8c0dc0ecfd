"""The exact chance of each total."""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from crawl_tui.dice.notation import Chance, Dice, DiceError, Node, Pool, Sum
from crawl_tui.dice.rolling import OPERATORS, kept_total

Odds = dict[int, Fraction]
_MOST_WORK = 100_000


def odds(dice: Dice, exact_to: int = 120) -> Odds:
    """An exploding die has no highest total: its chances are exact up to `exact_to`."""
    return _odds(dice.tree, exact_to)


def lowest_of(number: int, single: Odds) -> Odds:
    """The odds of the lowest of several rolls."""
    result = {}
    at_least = Fraction(1)
    for total in sorted(single):
        above = at_least - single[total]
        result[total] = at_least**number - above**number
        at_least = above
    return result


def _odds(node: Node, exact_to: int) -> Odds:
    match node:
        case Pool():
            return _pool(node, exact_to)
        case Sum(sign, left, right):
            return _combined(_odds(left, exact_to), _odds(right, exact_to), OPERATORS[sign])
        case Chance(low, high, sides):
            hit = Fraction(max(0, high - max(low, 1) + 1), sides)
            return {total: chance for total, chance in ((0, 1 - hit), (1, hit)) if chance}
        case _:
            return {node: Fraction(1)}


def _afford(work: int) -> None:
    if work > _MOST_WORK:
        raise DiceError("These dice have too many outcomes to work out their odds.")


def _combined(left: Odds, right: Odds, operator: Callable[[int, int], int]) -> Odds:
    _afford(len(left) * len(right))
    result: Odds = defaultdict(Fraction)
    for a, chance_a in left.items():
        for b, chance_b in right.items():
            result[operator(a, b)] += chance_a * chance_b
    return dict(result)


def _die(sides: int, explodes: bool, exact_to: int) -> Odds:
    result: Odds = {}
    base, chance = 0, Fraction(1, sides)
    while explodes and base <= exact_to:
        result |= {base + face: chance for face in range(1, sides)}
        base, chance = base + sides, chance / sides
    return result | {base + face: chance for face in range(1, sides + 1)}


def _pool(pool: Pool, exact_to: int) -> Odds:
    _afford(pool.sides)
    die = _die(pool.sides, pool.explodes, exact_to)
    if pool.keep is None:
        _afford(comb(pool.number, 2) * len(die) ** 2)
        total = die
        for _ in range(pool.number - 1):
            total = _combined(total, die, OPERATORS["+"])
        return total
    _afford(comb(len(die) + pool.number - 1, pool.number) * pool.number)
    result: Odds = defaultdict(Fraction)
    for faces in combinations_with_replacement(die, pool.number):
        orders = factorial(pool.number) // prod(map(factorial, Counter(faces).values()))
        result[kept_total(faces, pool.keep)] += orders * prod(die[face] for face in faces)
    return dict(result)
