"""Missions. A battle without one imports nothing more of this package."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from companion.errors import Problem
from companion.games.titanicus.addon import Addon
from companion.play.battle import Battle, Call
from companion.play.checklist import Step
from companion.play.game import Action

if TYPE_CHECKING:
    from companion.play.procedure import Play, Procedure
    from companion.play.prompts import Steps
    from companion.play.reference import Reference

RULE = "mission"
"""The one procedure's name. Its argument `do` says which part of the mission to run."""


class Missions(Addon):
    actions = (Action("M", "Mission actions, such as breaching a wall", Call(RULE)),)

    def procedures(self) -> Mapping[str, Procedure]:
        return {RULE: _run}

    def references(self) -> Sequence[Reference]:
        from companion.games.titanicus.missions import describing

        return list(describing.references())

    def set_up(self, battle: Battle, mission: str) -> Battle:
        if not mission:
            return battle
        from companion.games.titanicus.missions import setting_up

        return setting_up.new_battle(battle, mission)

    def amend(self, battle: Battle, steps: list[Step]) -> list[Step]:
        if not battle.mission:
            return steps
        from companion.games.titanicus.missions import running

        return running.amend(battle, steps)

    def leave_phase(self, play: Play) -> None:
        if play.battle.mission:
            from companion.games.titanicus.missions import running

            running.leave_phase(play)

    def catch_up(self, play: Play) -> Steps[None]:
        if play.battle.mission:
            from companion.games.titanicus.missions import running

            yield from running.catch_up(play)

    def finish(self, play: Play) -> Steps[None]:
        if play.battle.mission:
            from companion.games.titanicus.missions import scoring

            yield from scoring.score_battle(play)


def _run(play: Play, call: Call) -> Steps[None]:
    if not play.battle.mission:
        raise Problem("This battle has no mission")
    from companion.games.titanicus.missions import running

    return running.run(play, call)


ADDON = Missions()


def names() -> Mapping[str, str]:
    from companion.games.titanicus.missions import catalogue

    return {mission_id: mission.title for mission_id, mission in catalogue.every_mission().items()}
