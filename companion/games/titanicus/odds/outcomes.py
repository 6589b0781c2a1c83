"""From the states that a volley ends in to the figures that a player wants."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import lcm
from typing import NamedTuple

from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.odds.blows import Factor, Marks
from companion.games.titanicus.odds.on_titan import Term
from companion.games.titanicus.odds.scene import Scene
from companion.games.titanicus.units import Titan
from companion.play.chances import Chances, mixed, mixing
from companion.play.odds import Work


class Aftermath(NamedTuple):
    """Each part of a Titan by itself. `marks` are by location."""

    scenes: Chances[Scene]
    kill: Fraction
    marks: dict[str, Chances[Marks]]

    def structure_lost(self, before: Titan) -> Fraction:
        means = (marks.map(lambda marks: marks[0][0]).mean() for marks in self.marks.values())
        return sum(means, Fraction()) - sum(before.lost.values())


def _masses(factors: set[Factor]) -> Work[Chances[Factor]]:
    """The whole chance of each factor, over one denominator."""
    total, weights = lcm(*{factor.total for factor in factors}), {}
    for factor in factors:
        weights[factor] = sum(factor.weights.values()) * (total // factor.total)
        yield
    return Chances(weights, total)


def aftermath(terms: Chances[Term]) -> Work[Aftermath]:
    masses = []
    for place in range(len(LOCATIONS)):
        masses.append((yield from _masses({term.factors[place] for term in terms.weights})))
    heads, bodies, legs = (each.weights for each in masses)
    totals = [each.total for each in masses]
    scenes: dict[Scene, int] = defaultdict(int)
    shares: list[dict[Factor, int]] = [defaultdict(int) for _ in LOCATIONS]
    kill = 0
    for (scene, (head, body, leg), killed), weight in terms.weights.items():
        but_legs, on_legs = weight * heads[head] * bodies[body], weight * legs[leg]
        shares[0][head] += on_legs * bodies[body]
        shares[1][body] += on_legs * heads[head]
        shares[2][leg] += but_legs
        whole = but_legs * legs[leg]
        scenes[scene] += whole
        kill += whole * killed
        yield
    total = terms.total * totals[0] * totals[1] * totals[2]
    marks = {}
    for name, share, own in zip(LOCATIONS, shares, totals, strict=True):
        marks[name] = yield from mixing([(weight, factor) for factor, weight in share.items()], total // own)
    return Aftermath(Chances(scenes, total), Fraction(kill, total), marks)


def structure_spread(terms: Chances[Term], before: Titan) -> Work[Sequence[Fraction]]:
    """Terms are gathered by Head and then by Legs, so that each sum of two distributions is made once."""

    @cache
    def lost(factor: Factor) -> Chances[int]:
        return factor.map(lambda marks: marks[0][0])

    gathered: dict[Factor, dict[Factor, list[tuple[int, Chances[int]]]]] = defaultdict(lambda: defaultdict(list))
    for (_, (head, body, legs), _), weight in terms.weights.items():
        gathered[head][legs].append((weight, lost(body)))
        yield
    wholes = []
    for head, by_legs in gathered.items():
        below = []
        for legs, bodies in by_legs.items():
            below.append((1, mixed(bodies, 1).plus(lost(legs))))
            yield
        wholes.append((1, mixed(below, 1).plus(lost(head))))
    already = sum(before.lost.values())
    return (yield from mixing(wholes, terms.total)).map(lambda points: points - already).spread()
