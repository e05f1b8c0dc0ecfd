"""Rolling parsed dice with faces from any source: a seed, or a hand at the table."""

import operator
from collections.abc import Callable, Iterable
from hashlib import blake2b

from crawl_tui.dice.notation import MOST_DICE, Chance, Dice, DiceError, Node, Pool, Sum

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "x": operator.mul,
    "/": operator.floordiv,
}


def seeded_face(seed: int, stream: str, count: int, sides: int) -> int:
    """The same face for the same arguments, on any machine and any Python."""
    digest = blake2b(f"{seed}/{stream}/{count}".encode(), digest_size=16).digest()
    return int.from_bytes(digest) % sides + 1


def kept_total(faces: Iterable[int], keep: int | None) -> int:
    if keep is None:
        return sum(faces)
    return sum(sorted(faces, reverse=keep > 0)[: abs(keep)])


def roll(dice: Dice, face: Callable[[int], int]) -> tuple[int, list[int]]:
    """The total, and every face in the order rolled. `face` is given a die's sides."""
    faces: list[int] = []

    def die(sides: int, explodes: bool = False) -> int:
        total = 0
        while True:
            if len(faces) == MOST_DICE:
                raise DiceError(f"A roll has {MOST_DICE:,} dice at most, explosions included.")
            faces.append(face(sides))
            total += faces[-1]
            if not explodes or faces[-1] < sides:
                return total

    def value(node: Node) -> int:
        match node:
            case Pool(number, sides, keep, explodes):
                return kept_total([die(sides, explodes) for _ in range(number)], keep)
            case Sum(sign, left, right):
                return OPERATORS[sign](value(left), value(right))
            case Chance(low, high, sides):
                return int(low <= die(sides) <= high)
            case _:
                return node

    return value(dice.tree), faces
