"""Asking about units."""

from collections.abc import Iterable, Sequence

from companion.play.battle import Battle, U
from companion.play.prompts import LETTERS, Option, Pick, Steps, keyed


def unit_options(battle: Battle, units: Iterable[U], numbered: int) -> list[Option[U]]:
    """Units of the side `numbered` answer to their numbers in the roster, and the rest to letters."""
    numbers = dict(zip((unit.id for unit in battle.side_units(numbered)), "1234567890", strict=False))
    units = list(units)
    sides = {(unit.name, unit.side) for unit in units}

    def label(unit: U) -> str:
        return f"{unit.name} ({battle.sides[unit.side].name})" if (unit.name, 1 - unit.side) in sides else unit.name

    options = [Option(numbers[unit.id], label(unit), unit) for unit in units if unit.id in numbers]
    others = ((label(unit), unit) for unit in units if unit.id not in numbers)
    return options + keyed(others, LETTERS.replace("x", ""))


def pick_units(title: str, battle: Battle, units: Sequence[U], numbered: int, *detail: str) -> Steps[list[U]]:
    if not units:
        return []
    return (yield from Pick(title=title, options=unit_options(battle, units, numbered)).explained(*detail))
