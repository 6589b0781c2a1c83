"""The rules that a list adds to its cards: maniples, Legios, traits, wargear, mutations and legends."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from companion.games.titanicus.addon import Addon
from companion.games.titanicus.rulebook import END
from companion.play.battle import Battle, Call
from companion.play.game import Action

if TYPE_CHECKING:
    from companion.play.procedure import Play, Procedure
    from companion.play.prompts import Steps
    from companion.play.reference import Reference


class Specials(Addon):
    actions = (Action("s", "Use one of this unit's special rules", Call("special")),)

    def procedures(self) -> Mapping[str, Procedure]:
        from companion.games.titanicus.specials.actions import use_special

        return {"special": use_special}

    def references(self) -> Sequence[Reference]:
        from companion.games.titanicus.specials.references import references

        return list(references())

    def set_up(self, battle: Battle, mission: str) -> Battle:
        from companion.games.titanicus.specials.refit import refitted

        return refitted(battle)

    def leave_phase(self, play: Play) -> None:
        from companion.games.titanicus.specials.commanding import disband

        if play.battle.phase == END:
            disband(play)

    def finish(self, play: Play) -> Steps[None]:
        from companion.games.titanicus.specials.actions import score_objectives

        return score_objectives(play)


ADDON = Specials()
