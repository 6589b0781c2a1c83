"""The Titandeath: destroyed units come back in waves."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import evolve

from companion.dice import D10
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.checklist import IMPALED
from companion.games.titanicus.missions import fallen
from companion.games.titanicus.missions.counting import titans_on_table
from companion.games.titanicus.missions.markers import RETURNED, fallen_titans, returned
from companion.games.titanicus.missions.script import Script, doing, fighters, pick_within
from companion.games.titanicus.units import MERCY, PSYCHIC_OVERLOAD, SHAKEN, SHOCKED, Banner, Fighter, Titan
from companion.play.battle import Battle, Call, Status
from companion.play.briefing import Entry
from companion.play.checklist import Step
from companion.play.choosing import pick_units
from companion.play.procedure import Play
from companion.play.prompts import Option, Roll, Steps
from companion.play.words import listed

_AILMENTS = (SHAKEN, SHOCKED, MERCY, PSYCHIC_OVERLOAD, IMPALED)


def _reserves(battle: Battle, side: int) -> list[Fighter]:
    """Those that were destroyed before this round began."""
    fresh = {loss.unit for loss in battle.losses if loss.round == battle.round}
    return [unit for unit in fighters(battle, side) if unit.destroyed and unit.id not in fresh]


def _as_new(unit: Fighter) -> Fighter:
    lasting = tuple(s for s in unit.statuses if s.until is None and not s.name.startswith(_AILMENTS))
    unit = evolve(unit, destroyed="", away="", order="", sight=None, statuses=lasting)
    if isinstance(unit, Banner):
        return evolve(unit, fallen=(), lost=0, charges_lost=0)
    assert isinstance(unit, Titan)
    whole = dict.fromkeys(LOCATIONS, 0)
    return evolve(
        unit, heat=0, shields_lost=0, lost=whole, criticals=whole, disabled=frozenset(), fired={}, burnt_out=False
    )


def wave(play: Play, call: Call) -> Steps[None]:
    side = call.number("side")
    waiting = _reserves(play.battle, side)
    play.label = f"{play.battle.sides[side].name}: reserves"
    scales = " · ".join(f"{unit.name}: {unit.card.scale}" for unit in waiting)
    total = sum((yield from Roll(title=play.label, count=2, die=D10).explained(f"Scales · {scales}")))
    fitting = [unit for unit in waiting if unit.card.scale <= total]
    returning = yield from pick_within(
        play,
        lambda: pick_units("Who returns?", play.battle, fitting, side, f"Up to Scale {total} in all", scales),
        lambda units: sum(unit.card.scale for unit in units) - total,
        "Scale over the roll",
    )
    for unit in returning:
        play.give(play.put(_as_new(unit)), Status(RETURNED, until=play.round_end()))
    if not returning:
        play.tell(f"Nobody returns on a roll of {total}")
        return
    names = listed(unit.name for unit in returning)
    play.tell(f'Back as new on a roll of {total}: {names}. Set up within 6" of the deployment zone', "table")
    if any(isinstance(unit, Titan) for unit in returning):
        play.tell("M re-forms returning Titans into a new maniple or Squadron")


def reform(play: Play, call: Call) -> Steps[None]:
    """The list checks are loaded only if they are wanted."""
    from companion.games.titanicus.missions import reforming

    return reforming.reform(play, call)


class Waves(Script):
    procedures: ClassVar = {"wave": wave, "reform": reform, **fallen.PROCEDURES}

    def opening(self, battle: Battle) -> Iterator[Step]:
        for number, side in enumerate(battle.sides):
            if _reserves(battle, number):
                yield Step(f"{side.name}: roll for reserves", doing("wave", side=number), due=True)

    def rolls(self, battle: Battle) -> Iterator[Step]:
        return fallen.firing_steps(battle)

    def amend(self, battle: Battle, steps: list[Step]) -> list[Step]:
        return [*fallen.marking_steps(battle), *steps]

    def actions(self, battle: Battle, unit: Fighter) -> Iterator[Option[Call]]:
        titans = [each for each in returned(battle) if isinstance(each, Titan)]
        if unit in titans:
            yield Option("r", f"re-form {unit.name}", doing("reform", unit.id))
        elif titans:
            yield Option("r", "re-form a returning Titan", doing("reform"))
        yield from fallen.actions(battle, unit)

    def leave_phase(self, play: Play) -> None:
        for titan in fallen.unmarked(play.battle):
            fallen.see_to(play, titan)

    def state(self, battle: Battle) -> Iterator[Entry]:
        if battle.contested:
            yield Entry("Titans", f"{titans_on_table(battle, 0)} against {titans_on_table(battle, 1)}")
        yield Entry("In reserve", listed(unit.name for unit in battle.units if unit.destroyed) or "Nobody")
        yield Entry("Fallen", listed(map(str, fallen_titans(battle))) or "None")


SCRIPT = Waves()
