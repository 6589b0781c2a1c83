"""Warhammer 40,000 with Daniel Crocker's Titans, as the rest of the app sees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from attrs import evolve

from companion.games.wh40k import cards, checklist, terminal, turns
from companion.games.wh40k.units import Titan
from companion.play.battle import Battle, Call, Unit
from companion.play.checklist import Step
from companion.play.game import Action, Force, Game, marker_keys
from companion.play.terminal import Glance, Terminal

if TYPE_CHECKING:
    from companion.play.procedure import Procedure
    from companion.play.reference import Reference


class Warhammer(Game):
    id = cards.GAME
    name = "Warhammer 40,000"
    phases = turns.PHASES
    unit_kinds = (Titan,)
    side_names = ("Attacker", "Defender")
    legend = "ST is Stunned, SH Shaken, CC in close combat, D the count of lasting damage"
    actions = (
        Action("d", "Record hits on this Titan in one line", Call("damage"), "damage"),
        Action("a", "Shoot or strike with this Titan, step by step", Call("attack"), "attack"),
        Action("t", "Roll on one of Daniel Crocker's tables for this Titan", Call("tables"), "tables"),
        Action("c", "Enter, leave or end close combat", Call("combat"), "combat"),
        Action("s", "Mark the crew Stunned or Shaken, or clear it", Call("crew")),
        *marker_keys("h", "head", "Head: Targeting Malfunction", "Head: mend the targeting"),
        *marker_keys("b", "body", "Body: Loss of Power", "Body: restore power"),
        *marker_keys("l", "left_leg", "Left leg: Loss of Power", "Left leg: restore power"),
        *marker_keys("r", "right_leg", "Right leg: Loss of Power", "Right leg: restore power"),
        Action("w", "Weaken, destroy or restore a weapon", Call("weapon")),
        Action("e", "Enter a card of your own, or correct this one", Call("edit-card"), "card"),
        Action("o", "House rule on or off: an arm's penetrating 5 costs only the weapon", Call("house-rule")),
    )

    @cached_property
    def procedures(self) -> Mapping[str, Procedure]:
        from companion.games.wh40k.procedures import PROCEDURES

        return PROCEDURES

    def checklist(self, battle: Battle) -> Sequence[Step]:
        return list(checklist.steps(battle))

    def terminal(self, battle: Battle, unit: Unit) -> Terminal:
        return terminal.terminal(battle, cast(Titan, unit))

    def glance(self, unit: Unit) -> Sequence[Glance]:
        return terminal.glance(cast(Titan, unit))

    def facts(self, unit: Unit) -> Mapping[str, object]:
        return terminal.facts(cast(Titan, unit))

    def muster(self, roster: Mapping[str, Any], source: object, points: int | None = None) -> Force:
        from companion.games.wh40k.muster import muster

        return muster(roster, source, points)

    def references(self) -> Sequence[Reference]:
        from companion.games.wh40k.references import references

        return list(references())

    def set_up(self, battle: Battle, mission: str) -> Battle:
        """An army fights on when its last Titan has fallen."""
        return evolve(battle, ends_on_wipe_out=False)


GAME = Warhammer()
