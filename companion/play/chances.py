"""Exact distributions: whole-number weights over one denominator."""

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import cache
from math import lcm
from typing import Generic, NamedTuple, TypeVar

from companion.dice import D6, Die
from companion.play.checks import Need
from companion.play.modifiers import Modifiers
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


def pooling(counts: Chances[int], each: Chances[T], nothing: T, add: Callable[[T, T], T]) -> Work[Chances[T]]:
    """The sum of a random number of independent outcomes, with pauses."""
    sums = [certain(nothing)]
    for _ in range(max(counts.weights)):
        sums.append(sums[-1].plus(each, add))
        yield
    return (yield from mixing([(weight, sums[count]) for count, weight in counts.weights.items()], counts.total))


class Pool(NamedTuple):
    """Dice that are rolled together, with re-rolls. `passes_again` picks passing faces that are re-rolled too."""

    die: Die
    modifiers: Modifiers
    fails: Callable[[int], bool]
    passes_again: Callable[[int], bool] = lambda _: False

    def summed(
        self,
        counts: Chances[int],
        score: Callable[[int], Chances[T]],
        nothing: T,
        add: Callable[[T, T], T],
        ones: bool = False,
    ) -> Work[Chances[tuple[T, int, bool]]]:
        """The sum of the final faces' scores; the first roll's `ones`, if asked; whether a limited re-roll is spent."""
        kinds = [effect for _, effect in self.modifiers.counted if effect.reroll]
        spends, whole = any(effect.uses for effect in kinds), "all" in self.modifiers.rerolls
        fresh = faces(self.die).then(score)

        def again(face: int) -> bool:
            if whole or not self.fails(face):
                return whole or self.passes_again(face)
            return bool(self.modifiers.failures_again(1, face == 1, face == 2))

        # Where only so many dice may be re-rolled, each failure is held until all of them are known.
        holds = not whole and any(effect.dice or effect.reroll == "one" for effect in kinds)
        if not (holds or spends or ones):
            each = faces(self.die).then(lambda face: fresh if again(face) else score(face))
            return (yield from pooling(counts, each, nothing, add)).map(lambda total: (total, 0, False))
        alike = 3 if "ones-and-twos" in self.modifiers.rerolls else 2

        def first(face: int) -> Chances[tuple[T, int, bool, tuple[int, ...]]]:
            one = int(ones and face == 1)
            if holds and self.fails(face):
                return certain((nothing, one, False, (face if face >= D6.sides else min(face, alike),)))
            return (fresh if again(face) else score(face)).map(lambda each: (each, one, spends and again(face), ()))

        @cache
        def released(held: tuple[int, ...]) -> tuple[Chances[T], bool]:
            count = self.modifiers.failures_again(len(held), held.count(1), held.count(2))
            found = fresh.times(count, nothing, add)
            for face in held[count:]:
                found = found.plus(score(face), add)
            return found, spends and count > 0

        def last(so_far: tuple[T, int, bool, tuple[int, ...]]) -> Chances[tuple[T, int, bool]]:
            more, spent = released(so_far[3])
            return more.map(lambda each: (add(so_far[0], each), so_far[1], so_far[2] or spent))

        pool = yield from pooling(
            counts,
            faces(self.die).then(first),
            (nothing, 0, False, ()),
            lambda a, b: (add(a[0], b[0]), a[1] + b[1], a[2] or b[2], tuple(sorted(a[3] + b[3]))),
        )
        return pool.then(last)


class Rolled(NamedTuple):
    """`ones` counts the first roll, and `score` the final one. `rerolled` is whether a limited re-roll was spent."""

    score: int = 0
    ones: int = 0
    rerolled: bool = False


def checked(need: Need, counts: Chances[int], score: Callable[[int], int], ones: bool = False) -> Chances[Rolled]:
    """What `checks.check` comes to, where each final face has its `score`."""
    if need.modifiers.granting("passes"):
        return counts.map(lambda count: Rolled(count * score(min(max(need.value, 2), need.die.sides))))
    pool = Pool(need.die, need.modifiers, lambda face: not need.passes(face), need.rerolled)
    return finished(pool.summed(counts, lambda face: certain(score(face)), 0, operator.add, ones)).map(Rolled._make)


def passes(need: Need, count: int = 1) -> Chances[int]:
    """How many of the dice pass, after any re-rolls."""
    return rolled(need, count).map(lambda roll: roll.score)


def rolled(need: Need, count: int, sixes: bool = False, ones: bool = False) -> Chances[Rolled]:
    """With `sixes` a pass on the top face scores two; `ones` are counted if asked."""
    return checked(
        need, certain(count), lambda face: need.passes(face) * (1 + (sixes and face == need.die.sides)), ones
    )


def failures(need: Need, counts: Chances[int]) -> Chances[Rolled]:
    """How many of a random number of dice fail, after any re-rolls."""
    return checked(need, counts, lambda face: int(not need.passes(face)))


def percent(chance: Fraction) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    return "<0.1%" if chance < 0.001 else ">99.9%" if chance > 0.999 else f"{float(chance):.1%}"
