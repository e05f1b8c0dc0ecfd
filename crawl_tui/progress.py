"""Long work, done in slices so that a progress bar can be drawn between them."""

from collections.abc import Callable, Generator
from time import monotonic
from typing import Any, TypeVar

SLICE = 0.03
T = TypeVar("T")
# It yields the share that is done, and returns its result.
Work = Generator[float, None, T]


def finished(work: Work[T], report: Callable[[float], object] = lambda _: None) -> T:
    while True:
        try:
            report(next(work))
        except StopIteration as done:
            result: T = done.value
            return result


def part(work: Work[T], low: float, high: float) -> Work[T]:
    """Work that is one stretch of a longer bar."""
    while True:
        try:
            yield low + (high - low) * next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def for_a_while(work: Work[T]) -> tuple[bool, Any]:
    """One slice: True and the result, or False and the share that is done."""
    until = monotonic() + SLICE
    try:
        share = next(work)
        while monotonic() < until:
            share = next(work)
    except StopIteration as done:
        return True, done.value
    return False, share
