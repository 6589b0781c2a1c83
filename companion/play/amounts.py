"""Amounts written as in a rulebook: `3`, `D6`, `2D3+1`."""

import re

from companion.dice import BY_SIDES
from companion.play.prompts import Roll, Steps

_DICE = re.compile(r"(\d*)D(3|6|10)([+-]\d+)?")


def for_each(times: int, amount: str) -> str:
    """`D3+1` for each of two models is `2D3+2`."""
    found = _DICE.fullmatch(amount)
    if not found or times == 1:
        return amount if found else str(int(amount) * times)
    return f"{int(found[1] or 1) * times}D{found[2]}{f'{int(found[3]) * times:+}' if found[3] else ''}"


def roll_amount(title: str, amount: int | str) -> Steps[int]:
    found = _DICE.fullmatch(str(amount))
    if not found:
        return int(amount)
    plus = int(found[3] or 0)
    roll = Roll(title=title, count=int(found[1] or 1), die=BY_SIDES[int(found[2])])
    return sum((yield from roll.explained(f"{amount}: the app adds the {plus:+}" if plus else ""))) + plus
