"""How a mission's one-off rules join the round, and what those rules share."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import ClassVar

from companion.games.titanicus.missions import RULE
from companion.games.titanicus.missions.catalogue import Mission, Objective, Role, mission_of
from companion.games.titanicus.units import Fighter
from companion.play.battle import Battle, Call, Moment, Status
from companion.play.briefing import Entry
from companion.play.checklist import Step
from companion.play.overruling import overruled
from companion.play.procedure import Play, Procedure, with_status
from companion.play.prompts import Option, Steps

SWAPPED = "Sides swapped"


class Script:
    """Each module named by a mission's `script` has one of these as its `SCRIPT`."""

    procedures: ClassVar[Mapping[str, Procedure]] = {}
    needs: tuple[str, ...] = ()
    """What it reads from the mission's file, each as `table.key`."""

    def begin(self, play: Play) -> None:
        """Once it is known who is the Loyalist."""

    def opening(self, battle: Battle) -> Iterable[Step]:
        """Strategy steps before initiative."""
        return ()

    def rolls(self, battle: Battle) -> Iterable[Step]:
        """Strategy steps after initiative and before the stratagems."""
        return ()

    def amend(self, battle: Battle, steps: list[Step]) -> list[Step]:
        return steps

    def actions(self, battle: Battle, unit: Fighter) -> Iterable[Option[Call]]:
        """What can be done out of sequence, with this unit selected."""
        return ()

    def leave_phase(self, play: Play) -> None:
        pass

    def objectives(self, battle: Battle, round_number: int) -> Iterable[Objective]:
        return mission_of(battle).objectives.values()

    def before_finish(self, battle: Battle) -> None:
        """Raises `Problem` if the battle cannot end yet."""

    def state(self, battle: Battle) -> Iterable[Entry]:
        return ()


def script_of(mission: Mission) -> Script:
    script: Script = import_module(f"{__package__}.{mission.script}").SCRIPT if mission.script else Script()
    return script


def side_of(battle: Battle, role: Role) -> int:
    return (role == "traitor") ^ battle.count(SWAPPED)


def fighters(battle: Battle, side: int) -> list[Fighter]:
    """On the table or not. There are none if the side plays on cardboard."""
    return [unit for unit in battle.side_units(side) if isinstance(unit, Fighter)]


def doing(what: str, unit: str = "", **args: int | str) -> Call:
    return Call(RULE, unit, {"do": what, **args})


def is_owed(battle: Battle, call: Call) -> bool:
    return any(owed.call == call for owed in battle.owed)


def note(play: Play, name: str, count: int = 1, until: Moment | None = None) -> None:
    """Remember something about the whole battle."""
    play.battle = with_status(play.battle, Status(name, count, until, shown=False))


def state(battle: Battle, rule_id: str, until: Moment | None = None) -> Status:
    """One of the mission's `states`, ready to be given."""
    rule = mission_of(battle).states[rule_id]
    return Status(rule.name, until=until, rule=rule)


def in_state(battle: Battle, unit: Fighter, rule_id: str) -> bool:
    return unit.count(mission_of(battle).states[rule_id].name) > 0


def chosen(battle: Battle, option_id: str) -> bool:
    return battle.count(mission_of(battle).options[option_id].name) > 0


def pick_within(
    play: Play, pick: Callable[[], Steps[list[Fighter]]], excess: Callable[[list[Fighter]], int], what: str
) -> Steps[list[Fighter]]:
    """Ask until the units picked leave no `excess` over a limit, or the players overrule it."""
    while (over := excess(units := (yield from pick()))) > 0:
        if (yield from overruled(play, f"That is {over:,} {what}")):
            break
    return units
