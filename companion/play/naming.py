"""Naming the units of a roster."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from companion.play.battle import U


def told_apart(units: Sequence[U]) -> list[U]:
    """Units that share a name are numbered."""
    totals, seen = Counter(unit.name for unit in units), Counter[str]()
    named = []
    for unit in units:
        seen[unit.name] += 1
        named.append(evolve(unit, name=f"{unit.name} {seen[unit.name]}") if totals[unit.name] > 1 else unit)
    return named
