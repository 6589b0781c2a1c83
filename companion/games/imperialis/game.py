"""Legions Imperialis, as the rest of the app sees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from attrs import evolve

from companion.games.imperialis import rulebook
from companion.games.imperialis.checklist import steps
from companion.games.imperialis.terminal import facts, glance, terminal
from companion.games.imperialis.units import Structure, Titan
from companion.play.battle import Battle, Call
from companion.play.game import Action, Force, Game, marker_keys

if TYPE_CHECKING:
    from companion.play.procedure import Play, Procedure
    from companion.play.reference import Reference


class Imperialis(Game):
    id = rulebook.GAME
    name = "Legions Imperialis"
    phases = rulebook.PHASES
    unit_kinds = (Titan, Structure)
    legend = "FF, AD, MA and CH are orders; V4 is four void shields up; W6 is six Wounds left"
    actions = (
        Action("o", "Give an order", Call("order"), "order"),
        Action("d", "Record damage to this unit in one line", Call("damage"), "damage"),
        Action("a", "Assign this Titan's dice, then attack step by step", Call("attack"), "attack"),
        Action("f", "Roll a Fight", Call("fight"), "fight"),
        Action("p", "Pace out a move", Call("pace")),
        Action("s", "Add a Structure, or Engage or leave one", Call("structures")),
        Action("r", "Ram a Structure, and swing Wrecker weapons", Call("wreck")),
        *marker_keys("v", "shields", "Void shields one level down", "Void shields one level up"),
        *marker_keys("b", "wounds", "Lose a Wound", "Regain a Wound"),
        Action("w", "Mark a weapon as fired, or as ready", Call("weapon")),
        Action("t", "Roll on a table", Call("tables")),
        Action("e", "Correct this card", Call("edit-card")),
    )

    checklist = staticmethod(steps)
    terminal = staticmethod(terminal)
    glance = staticmethod(glance)
    facts = staticmethod(facts)

    @cached_property
    def procedures(self) -> Mapping[str, Procedure]:
        from companion.games.imperialis.procedures import PROCEDURES

        return PROCEDURES

    def muster(self, roster: Mapping[str, Any], source: object, points: int | None = None) -> Force:
        from companion.games.imperialis import muster

        return muster.force(roster, source, points)

    def references(self) -> Sequence[Reference]:
        from companion.games.imperialis.references import references

        return list(references())

    def set_up(self, battle: Battle, mission: str) -> Battle:
        """The rest of each army is on the table, so losing every Titan ends nothing."""
        return evolve(battle, ends_on_wipe_out=False)

    def leave_phase(self, play: Play) -> None:
        from companion.games.imperialis.upkeep import leave_phase

        leave_phase(play)


GAME = Imperialis()
