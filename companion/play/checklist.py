"""What is left to do in a phase, and whose turn it is."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.play.battle import Battle, Call, Unit


class Step(NamedTuple):
    """A `due` step must be resolved or waived. `activation` steps alternate between the sides; others run in order."""

    label: str
    call: Call
    due: bool = False
    activation: bool = False
    notes: tuple[str, ...] = ()


def activation(unit: Unit, label: str, *notes: str) -> Step:
    """A unit acts on the table, and the app has only to note that it has."""
    return Step(label, Call("activate", unit.id), activation=True, notes=tuple(filter(None, notes)))


def remaining(battle: Battle, steps: Sequence[Step]) -> list[Step]:
    """What is owed, then the steps not yet done."""
    done = set(battle.done)
    owed = [Step(owed.label, owed.call, due=True) for owed in battle.owed]
    return owed + [step for step in steps if step.call.key not in done]


def next_step(battle: Battle, left: Sequence[Step], preferred: Sequence[str] = ()) -> Step | None:
    """The next thing to do. Among the units that could act, the first of `preferred` does."""
    if not left or not left[0].activation:
        return left[0] if left else None
    units = {unit.id: unit for unit in battle.units}
    waiting = [step for step in left if step.activation]
    last = units.get(battle.acted)
    side = 1 - last.side if last else battle.first
    turn = [step for step in waiting if units[step.call.unit].side == side] or waiting
    if last:
        own = [step for step in waiting if step.call.unit == last.id]
        group = [s for s in waiting if last.group and _group(units[s.call.unit]) == _group(last)]
        turn = own or group or turn
    return next((step for unit in preferred for step in turn if step.call.unit == unit), turn[0])


def _group(unit: Unit) -> tuple[int, str]:
    return unit.side, unit.group
