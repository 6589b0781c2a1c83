"""Exact distributions: whole-number weights over one denominator."""

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from math import lcm
from typing import Generic, NamedTuple, TypeVar

from companion.dice import Die
from companion.play.checks import Need
from companion.play.odds import Work, finished

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class Chances(Generic[T]):
    """Each outcome's chance is its weight over `total`. A part of a distribution keeps the `total` of the whole.

    It is never changed, and is hashed by identity, so it is a cheap key for a cache.
    """

    __slots__ = ("total", "weights")

    def __init__(self, weights: dict[T, int], total: int) -> None:
        self.weights = weights
        self.total = total

    def map(self, change: Callable[[T], U]) -> "Chances[U]":
        weights: dict[U, int] = {}
        for outcome, weight in self.weights.items():
            changed = change(outcome)
            weights[changed] = weights.get(changed, 0) + weight
        return Chances(weights, self.total)

    def then(self, follow: "Callable[[T], Chances[U]]") -> "Chances[U]":
        """What comes of each outcome in turn."""
        return mixed([(weight, follow(outcome)) for outcome, weight in self.weights.items()], self.total)

    def plus(self, other: "Chances[T]", add: Callable[[T, T], T] = operator.add) -> "Chances[T]":
        """The sum of two independent outcomes."""
        weights: dict[T, int] = {}
        for first, weight in self.weights.items():
            for second, more in other.weights.items():
                both = add(first, second)
                weights[both] = weights.get(both, 0) + weight * more
        return Chances(weights, self.total * other.total)

    def times(self, count: int, nothing: T, add: Callable[[T, T], T] = operator.add) -> "Chances[T]":
        """The sum of `count` independent outcomes."""
        found = certain(nothing)
        for _ in range(count):
            found = found.plus(self, add)
        return found

    def split(self, kind: Callable[[T], U]) -> "dict[U, Chances[T]]":
        parts: dict[U, dict[T, int]] = {}
        for outcome, weight in self.weights.items():
            parts.setdefault(kind(outcome), {})[outcome] = weight
        return {key: Chances(weights, self.total) for key, weights in parts.items()}

    def chance(self, holds: Callable[[T], object] = bool) -> Fraction:
        return Fraction(sum(weight for outcome, weight in self.weights.items() if holds(outcome)), self.total)

    def mean(self: "Chances[int]") -> Fraction:
        return Fraction(sum(amount * weight for amount, weight in self.weights.items()), self.total)

    def spread(self: "Chances[int]") -> list[Fraction]:
        """The chances of 0, 1, 2 and so on."""
        return [Fraction(self.weights.get(amount, 0), self.total) for amount in range(max(self.weights) + 1)]


def certain(outcome: T) -> Chances[T]:
    return Chances({outcome: 1}, 1)


def evenly(outcomes: Iterable[T]) -> Chances[T]:
    weights = Counter(outcomes)
    return Chances(dict(weights), weights.total())


def faces(die: Die) -> Chances[int]:
    return evenly(range(1, die.sides + 1))


def mixed(parts: list[tuple[int, Chances[T]]], total: int) -> Chances[T]:
    """Each part happens with its weight over `total`."""
    return finished(mixing(parts, total))


def mixing(parts: list[tuple[int, Chances[T]]], total: int) -> Work[Chances[T]]:
    """`mixed` with pauses, for thousands of parts."""
    common = lcm(*{part.total for _, part in parts})
    weights: dict[T, int] = {}
    for number, (weight, part) in enumerate(parts, 1):
        scale = weight * (common // part.total)
        for outcome, share in part.weights.items():
            weights[outcome] = weights.get(outcome, 0) + scale * share
        if not number % 32:
            yield
    return Chances(weights, total * common)


def pooled(counts: Chances[int], each: Chances[T], nothing: T, add: Callable[[T, T], T] = operator.add) -> Chances[T]:
    """The sum of a random number of independent outcomes."""
    return finished(pooling(counts, each, nothing, add))


def pooling(counts: Chances[int], each: Chances[T], nothing: T, add: Callable[[T, T], T]) -> Work[Chances[T]]:
    """`pooled` with pauses, for dozens of dice."""
    sums = [certain(nothing)]
    for _ in range(max(counts.weights)):
        sums.append(sums[-1].plus(each, add))
        yield
    return (yield from mixing([(weight, sums[count]) for count, weight in counts.weights.items()], counts.total))


class Rolled(NamedTuple):
    """`ones` counts the first roll, and `score` the final one."""

    score: int = 0
    ones: int = 0


def rolled(need: Need, count: int, sixes: bool = False, ones: bool = False) -> Chances[Rolled]:
    """What `checks.check` comes to. With `sixes` a pass on the top face scores two; `ones` are counted if asked."""
    return _scored(need, certain(count), lambda face: 1 + (sixes and face == need.die.sides), 0, ones)


def passes(need: Need, count: int = 1) -> Chances[int]:
    """How many of the dice pass, after any re-rolls."""
    return rolled(need, count).map(lambda roll: roll.score)


def failures(need: Need, counts: Chances[int]) -> Chances[int]:
    """How many of a random number of dice fail, after any re-rolls."""
    return _scored(need, counts, lambda _: 0, 1, False).map(lambda roll: roll.score)


def _scored(need: Need, counts: Chances[int], passed: Callable[[int], int], failed: int, ones: bool) -> Chances[Rolled]:
    one_more = "one" in need.modifiers.rerolls

    def score(face: int) -> int:
        return passed(face) if need.passes(face) else failed

    again = faces(need.die).map(score)

    def first(face: int) -> Chances[tuple[int, int, bool]]:
        """The score, whether it was a 1, and whether it is a failure that a single re-roll could go to."""
        one = int(ones and face == 1)
        if need.rerolled(face):
            return again.map(lambda scored: (scored, one, False))
        return certain((score(face), one, one_more and not need.passes(face)))

    def last(so_far: tuple[int, int, bool]) -> Chances[Rolled]:
        scored, shown, spare = so_far
        return (
            again.map(lambda more: Rolled(scored - failed + more, shown)) if spare else certain(Rolled(scored, shown))
        )

    each = faces(need.die).then(first)
    return pooled(counts, each, (0, 0, False), lambda a, b: (a[0] + b[0], a[1] + b[1], a[2] or b[2])).then(last)


def percent(chance: Fraction) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    return "<0.1%" if chance < 0.001 else ">99.9%" if chance > 0.999 else f"{float(chance):.1%}"
