"""Asking about units."""

from collections.abc import Iterable, Sequence

from companion.play.battle import Battle, U
from companion.play.prompts import LETTERS, Option, Pick, Steps, keyed


def unit_options(battle: Battle, units: Iterable[U], numbered: int) -> list[Option[U]]:
    """Units of the side `numbered` answer to their numbers in the roster, and the rest to letters."""
    numbers = dict(zip((unit.id for unit in battle.side_units(numbered)), "1234567890", strict=False))
    units = list(units)
    options = [Option(numbers[unit.id], unit.name, unit) for unit in units if unit.id in numbers]
    others = ((unit.name, unit) for unit in units if unit.id not in numbers)
    return options + keyed(others, LETTERS.replace("x", ""))


def pick_units(title: str, battle: Battle, units: Sequence[U], numbered: int, *detail: str) -> Steps[list[U]]:
    if not units:
        return []
    return (yield from Pick(title=title, options=unit_options(battle, units, numbered)).explained(*detail))
