"""Weapon traits as printed, such as `Beam (2) (Draining)`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple


class Trait(NamedTuple):
    """A `bought` trait applies only if the Titan pushes its reactor for it."""

    id: str
    value: str = ""
    bought: bool = False


Traits = Mapping[str, str]
"""The traits in force for an attack, each with what stands in its brackets."""


@cache
def trait(printed: str) -> Trait:
    found = re.fullmatch(
        r'([a-z ]+?)(?: ?\((\d+"?|void|ion)(?: shields?)?\))?( ?\(draining\))?', printed.lower().strip()
    )
    if not found:
        raise ValueError(f"{printed!r} is not written like a trait")
    return Trait(found[1].replace(" ", "-"), found[2] or "", bool(found[3]))


def in_force(printed: Iterable[str], drained: bool = False) -> Traits:
    return {each.id: each.value for each in map(trait, printed) if drained or not each.bought}


def amount(traits: Traits, name: str) -> int:
    """The number in a trait's brackets, or 0 without the trait."""
    digits = traits.get(name, "").rstrip('"')
    return int(digits) if digits.isdigit() else 0


def gaining(printed: Iterable[str], gained: Iterable[str]) -> tuple[str, ...]:
    """A gained trait takes the place of its like: `Blast (5")` of `Blast (3")`."""
    if not (new := {trait(each).id: each for each in gained}):
        return tuple(printed)
    return (*(each for each in printed if trait(each).id not in new), *new.values())
