"""What a marker's key, or a click on a hole, asks for."""

from companion.errors import Problem
from companion.play.battle import Call, Unit


def holes_moved(unit: Unit, call: Call, at: int, last: int | None = None) -> int:
    """How far a `mark` call moves a marker from hole `at`: `by` so many, or `to` a hole no later than `last`."""
    to = call.number("to", at + call.number("by"))
    if to == at:
        raise Problem(f"{unit.name}: that marker is there already")
    if to < 0 or (last is not None and to > last):
        raise Problem(f"{unit.name}: that marker can go no further")
    return to - at
