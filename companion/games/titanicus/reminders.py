"""Raising a rule at the moment when it matters. A reminder never costs a key of its own."""

from collections.abc import Iterable

from companion.games.titanicus.due_actions import due_actions
from companion.games.titanicus.rulebook import COMBAT, END, MOVEMENT, PHASE_IDS, STRATEGY
from companion.games.titanicus.situation import on_roll
from companion.games.titanicus.units import Fighter
from companion.play.battle import Battle, Call
from companion.play.checklist import Step
from companion.play.modifiers import Fact, Modifiers
from companion.play.offers import spend
from companion.play.procedure import Play
from companion.play.words import listed


def happen(play: Play, unit: Fighter, moment: str, **given: Fact) -> Modifiers:
    """Something has happened to the unit: tell what any rule has to say, and use up those that act on it."""
    found = on_roll(play.battle, play.now(unit), moment, None, **given)
    for line in found.reminders:
        play.tell(line, "table")
    spend(play, unit, found)
    return found


def phase_notes(battle: Battle, unit: Fighter) -> list[str]:
    return on_roll(battle, unit, PHASE_IDS[battle.phase]).reminders + _hints(battle, unit)


def _hints(battle: Battle, unit: Fighter) -> list[str]:
    """The special actions that belong to this phase. One that answers an enemy is raised when the enemy acts."""
    actions = due_actions(battle, unit)
    names = dict.fromkeys(name for name, effect in actions if any(text.startswith("phase=") for text in effect.when))
    return [f"s for {' or '.join(names)}"] if names else []


def reminded(battle: Battle, steps: list[Step]) -> list[Step]:
    """Add what belongs to no unit's step: to the round's first steps, and to the key that ends the phase."""
    if battle.phase in (MOVEMENT, COMBAT):
        return steps
    units = battle.in_play(Fighter)
    if battle.phase == STRATEGY and not any(key.startswith(("initiative", "order")) for key in battle.done):
        moments = ("deployment", "round-start")[battle.round > 1 :]
        opening = ((unit, on_roll(battle, unit, on).reminders) for on in moments for unit in units)
        steps = _noted(steps, _gathered(battle, opening))
    busy = {step.call.unit for step in steps if step.activation}
    acted = {unit.id for unit in units if Call("order", unit.id).key in battle.done}
    idle = ((u, _hints(battle, u) if u.id in acted else phase_notes(battle, u)) for u in units if u.id not in busy)
    closing = _gathered(battle, idle)
    # What happens in the End phase must be known before anything is scored.
    steps = _noted(steps, closing) if battle.phase == END else steps
    return [*steps, Step("Noted; end the phase", Call("next-phase"), notes=closing)] if closing else steps


def _noted(steps: list[Step], notes: tuple[str, ...]) -> list[Step]:
    return [step._replace(notes=(*step.notes, *notes)) for step in steps] if notes else steps


def _gathered(battle: Battle, notes: Iterable[tuple[Fighter, list[str]]]) -> tuple[str, ...]:
    """Each note once, under the name of its unit, or of its side if several units have it."""
    holders: dict[str, list[Fighter]] = {}
    for unit, lines in notes:
        for line in lines:
            holders.setdefault(line, []).append(unit)
    return tuple(f"{_whose(battle, units)} · {line}" for line, units in holders.items())


def _whose(battle: Battle, units: list[Fighter]) -> str:
    return units[0].name if len(units) == 1 else listed(dict.fromkeys(battle.sides[unit.side].name for unit in units))
