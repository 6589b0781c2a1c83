"""Stratagems: bought in secret, played in their phase, and then applied or remembered."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from attrs import evolve

from companion.games.titanicus.addon import Addon
from companion.play.battle import Battle, Call
from companion.play.checklist import Step
from companion.play.game import Action

if TYPE_CHECKING:
    from companion.play.procedure import Play, Procedure
    from companion.play.prompts import Steps
    from companion.play.reference import Reference


class Stratagems(Addon):
    actions = (Action("S", "Stratagems: buy or play one; Battlefield Assets", Call("stratagems")),)

    def procedures(self) -> Mapping[str, Procedure]:
        from companion.games.titanicus.stratagems.procedures import PROCEDURES

        return PROCEDURES

    def references(self) -> Sequence[Reference]:
        from companion.games.titanicus.stratagems.references import references

        return references()

    def set_up(self, battle: Battle, mission: str) -> Battle:
        from companion.games.titanicus.stratagems.hand import assets_deployed

        return evolve(battle, sides=(assets_deployed(battle.sides[0]), assets_deployed(battle.sides[1])))

    def amend(self, battle: Battle, steps: list[Step]) -> list[Step]:
        if not any(side.hand or side.statuses for side in battle.sides):
            return steps
        from companion.games.titanicus.stratagems.steps import amended

        return amended(battle, steps)

    def leave_phase(self, play: Play) -> None:
        from companion.games.titanicus.stratagems.lasting import clear_spent

        clear_spent(play)

    def finish(self, play: Play) -> Steps[None]:
        from companion.games.titanicus.stratagems.resolving import at_the_end

        yield from at_the_end(play)


ADDON = Stratagems()
