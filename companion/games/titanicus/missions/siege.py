"""Second Battle of Nyrcon City: the wall, the strongpoints, the buildings and the seventh round."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import evolve

from companion.dice import D10
from companion.errors import Problem
from companion.games.titanicus.missions import guns
from companion.games.titanicus.missions.catalogue import Objective, mission_of
from companion.games.titanicus.missions.script import (
    Script,
    doing,
    fighters,
    in_state,
    is_owed,
    note,
    side_of,
    state,
)
from companion.games.titanicus.rulebook import COMBAT, END
from companion.games.titanicus.units import FIRED, Fighter, Titan
from companion.play.battle import Battle, Call
from companion.play.briefing import Entry
from companion.play.checklist import Step
from companion.play.checks import Need, check
from companion.play.overruling import overruled
from companion.play.procedure import Play
from companion.play.prompts import Option, Steps, choose
from companion.play.words import listed

BREACHES = "Breaches"
EXTRA_ROUND = Need("One more round", 5, die=D10)
_ROLL_ON = doing("extra-round")


def _wrecked(number: int) -> str:
    return f"Strongpoint {number} destroyed"


def _strongpoints(battle: Battle) -> list[int]:
    emplacement = mission_of(battle).emplacement
    return [n for n in range(1, emplacement.count + 1) if not battle.count(_wrecked(n))] if emplacement else []


def _buildings(battle: Battle) -> Objective:
    return mission_of(battle).objectives["buildings"]


def _attacked(titan: Titan) -> bool:
    return any(status.name.startswith(FIRED) for status in titan.statuses)


def volley(play: Play, call: Call) -> Steps[None]:
    standing = [Option(str(n), f"strongpoint {n}", doing("fire", number=n)) for n in _strongpoints(play.battle)]
    yield from guns.line_up(play, "The strongpoints fire", standing)


def fire(play: Play, call: Call) -> Steps[None]:
    emplacement = mission_of(play.battle).emplacement
    play.label = f"Strongpoint {call.number('number')} fires"
    if emplacement:
        skill = emplacement.skill
        yield from guns.shoot(play, side_of(play.battle, "loyalist"), emplacement.weapon, skill, skill)


def wreck_strongpoint(play: Play, call: Call) -> Steps[None]:
    options = [Option(str(number), f"strongpoint {number}", number) for number in _strongpoints(play.battle)]
    number = yield from choose('Which one? It takes an Armour roll of 13+, aimed from 12" or less', options)
    note(play, _wrecked(number))
    play.forgive(lambda owed: owed == doing("fire", number=number))
    play.tell(f"{_wrecked(number)}: remove it", "table")


def fell_building(play: Play, call: Call) -> None:
    buildings = _buildings(play.battle)
    note(play, buildings.name, play.battle.count(buildings.name) + 1)
    play.tell(f"{buildings.name}: {play.battle.count(buildings.name)} of {buildings.most}")


def breach(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    play.settle(Call("activate", titan.id).key)
    if not _attacked(titan):
        play.give(titan, state(play.battle, "breaching", play.battle.now))
        play.tell(f"{titan.name} holds its fire and works on the wall, which falls as this phase ends")
    elif (yield from overruled(play, f"By the rules it cannot: {titan.name} has attacked")):
        _open_breach(play, titan)
    else:
        raise Problem(f"The wall stands: {titan.name} has attacked in this phase")


def _open_breach(play: Play, titan: Titan) -> None:
    note(play, BREACHES, play.battle.count(BREACHES) + 1)
    play.tell(f"{titan.name} breaks through: mark a breach in the wall, open to all", "table")


def extra_round(play: Play, call: Call) -> Steps[None]:
    outcome = yield from check(play, "The Loyalist rolls for another round", EXTRA_ROUND)
    if outcome.passed:
        play.battle = evolve(play.battle, round_limit=max(play.battle.round_limit, mission_of(play.battle).rounds + 1))
    play.tell(f"{'There is one more round' if outcome.passed else 'This round is the last'} ({outcome.shown})")


class Siege(Script):
    needs = ("states.breaching", "objectives.buildings", "emplacement.weapon")
    procedures: ClassVar = {
        "volley": volley,
        "fire": fire,
        "strongpoint": wreck_strongpoint,
        "building": fell_building,
        "breach": breach,
        "extra-round": extra_round,
    }

    def rolls(self, battle: Battle) -> Iterator[Step]:
        if _strongpoints(battle) and fighters(battle, side_of(battle, "loyalist")):
            yield Step("The strongpoints fire", doing("volley"), due=True)

    def amend(self, battle: Battle, steps: list[Step]) -> list[Step]:
        last = battle.now == (mission_of(battle).rounds, END)
        return [*steps, Step("Roll for another round", _ROLL_ON, due=True)] if last else steps

    def actions(self, battle: Battle, unit: Fighter) -> Iterator[Option[Call]]:
        free = unit.in_play and not in_state(battle, unit, "breaching")
        if battle.phase == COMBAT and isinstance(unit, Titan) and free:
            yield Option("w", f"{unit.name} breaches the wall", doing("breach", unit.id))
        if _strongpoints(battle):
            yield Option("s", "a strongpoint is destroyed", doing("strongpoint"))
        if battle.count(_buildings(battle).name) < _buildings(battle).most:
            yield Option("b", "a building is destroyed", doing("building"))

    def leave_phase(self, play: Play) -> None:
        for titan in play.battle.in_play(Titan):
            if in_state(play.battle, titan, "breaching"):
                if _attacked(titan):
                    play.tell(f"{titan.name} attacked, so the wall stands")
                else:
                    _open_breach(play, titan)

    def before_finish(self, battle: Battle) -> None:
        if is_owed(battle, _ROLL_ON):
            raise Problem("The battle may not be over: roll for another round, or waive that")

    def state(self, battle: Battle) -> Iterator[Entry]:
        buildings = _buildings(battle)
        yield Entry("Strongpoints", f"{listed(map(str, _strongpoints(battle))) or 'None'} standing")
        yield Entry("Buildings", f"{battle.count(buildings.name)} of {buildings.most} destroyed")
        yield Entry(BREACHES, str(battle.count(BREACHES) or "None"))


SCRIPT = Siege()
