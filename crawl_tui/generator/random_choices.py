"""Chance that a seed repeats. Python promises only `random()` to stay the same between versions."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Generic, TypeVar

T = TypeVar("T")


class RandomChoices:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def chance(self, odds: float) -> bool:
        return self._random() < odds

    def between(self, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))

    def pick(self, things: Sequence[T]) -> T:
        return things[self.between(0, len(things) - 1)]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self._random())


class Deck(Generic[T]):
    """Deals every card once before it deals any twice, starting with any that are `stacked`."""

    def __init__(
        self, choices: RandomChoices, cards: Sequence[T], stacked: Iterable[T] = ()
    ) -> None:
        self._choices, self._cards = choices, cards
        self._left: list[T] = list(stacked)

    def draw(self, wanted: Callable[[T], object] = lambda _: True) -> T:
        """If no wanted card is left, one that was already dealt comes round again."""
        self._left = self._left or self._choices.shuffled(self._cards)
        for n, card in enumerate(self._left):
            if wanted(card):
                return self._left.pop(n)
        return self._choices.pick([card for card in self._cards if wanted(card)])
