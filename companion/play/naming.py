"""Naming the units of a roster."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from companion.play.battle import U


def numbered(names: list[str]) -> list[str]:
    """Names that are shared gain a number."""
    if len(set(names)) == len(names):
        return names
    totals, seen = Counter(names), Counter[str]()
    found = []
    for name in names:
        seen[name] += 1
        found.append(f"{name} {seen[name]}" if totals[name] > 1 else name)
    return found


def told_apart(units: Sequence[U]) -> list[U]:
    names = numbered([unit.name for unit in units])
    return [evolve(unit, name=name) for unit, name in zip(units, names, strict=True)]
