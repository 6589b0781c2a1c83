"""Adeptus Titanicus, as the rest of the app sees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from companion.games.titanicus import checklist, missions, reminders, rulebook, specials, stratagems, terminal
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.battle import Battle, Call, Unit
from companion.play.checklist import Step
from companion.play.game import Action, Force, Game, marker_keys
from companion.play.terminal import Glance, Terminal

if TYPE_CHECKING:
    from companion.play.procedure import Play, Procedure
    from companion.play.prompts import Steps
    from companion.play.reference import Reference

ADDONS = (specials.ADDON, stratagems.ADDON, missions.ADDON)


class Titanicus(Game):
    id = rulebook.GAME
    name = "Adeptus Titanicus"
    phases = rulebook.PHASES
    legend = (
        "FF, SF and the like are orders, R is the reactor's hole, V the shield levels left, D the Structure lost, "
        "C the critical levels, × the models standing"
    )
    unit_kinds = (Titan, Banner)
    actions = (
        Action("d", "Record damage to this unit in one line", Call("damage"), "damage"),
        Action("o", "Give an order, or channel a power", Call("order"), "order"),
        Action("p", "Push the reactor", Call("push"), "push"),
        Action("a", "Attack with this unit, step by step", Call("attack"), "attack"),
        Action("t", "Roll on a table for this Titan", Call("tables"), "tables"),
        *marker_keys("r", "reactor", "Reactor one hole hotter", "Reactor one hole cooler"),
        *marker_keys("v", "shields", "Void shields one level down", "Void shields one level up"),
        *marker_keys("h", "head", "Head loses a Structure point", "Head regains a Structure point"),
        *marker_keys("b", "body", "Body, or a Banner, loses a Structure point", "Body regains a Structure point"),
        *marker_keys("l", "legs", "Legs lose a Structure point", "Legs regain a Structure point"),
        *marker_keys("k", "knights", "Remove a Knight", "Put a Knight back"),
        Action("c", "Add or mend Critical Damage", Call("critical")),
        Action("w", "Disable or repair a weapon, or count a shot", Call("weapon")),
        Action("f", "Collision, fall or Dangerous terrain", Call("mishap")),
        Action("e", "Correct this card, or enter a weapon", Call("edit-card")),
        *(action for addon in ADDONS for action in addon.actions),
    )

    @cached_property
    def procedures(self) -> Mapping[str, Procedure]:
        from companion.games.titanicus.procedures import PROCEDURES

        return PROCEDURES | {name: procedure for addon in ADDONS for name, procedure in addon.procedures().items()}

    def checklist(self, battle: Battle) -> Sequence[Step]:
        activations = (step for unit in battle.in_play(Fighter) for step in checklist.activations(battle, unit))
        steps = [*checklist.opening_steps(battle), *activations, *checklist.closing_steps(battle)]
        for addon in ADDONS:
            steps = addon.amend(battle, steps)
        return reminders.reminded(battle, steps)

    def terminal(self, battle: Battle, unit: Unit) -> Terminal:
        return terminal.terminal(battle, unit)

    def glance(self, unit: Unit) -> Sequence[Glance]:
        return terminal.glance(unit)

    def facts(self, unit: Unit) -> Mapping[str, object]:
        return terminal.facts(unit)

    def muster(self, roster: Mapping[str, Any], source: object, points: int | None = None) -> Force:
        from companion.games.titanicus.muster import muster

        return muster(roster, source, points)

    def references(self) -> Sequence[Reference]:
        from companion.games.titanicus.references import references

        return [*references(), *(reference for addon in ADDONS for reference in addon.references())]

    def missions(self) -> Mapping[str, str]:
        return missions.names()

    def set_up(self, battle: Battle, mission: str) -> Battle:
        for addon in ADDONS:
            battle = addon.set_up(battle, mission)
        return battle

    def leave_phase(self, play: Play) -> None:
        from companion.games.titanicus.upkeep import clear_orders

        for addon in ADDONS:
            addon.leave_phase(play)
        if play.battle.phase == rulebook.END:
            clear_orders(play)

    def catch_up(self, play: Play) -> Steps[None]:
        for addon in ADDONS:
            yield from addon.catch_up(play)

    def finish(self, play: Play) -> Steps[None]:
        from companion.games.titanicus.upkeep import count_shutdown_as_lost

        count_shutdown_as_lost(play)
        for addon in ADDONS:
            yield from addon.finish(play)

    def play_on(self, play: Play) -> None:
        from companion.games.titanicus.upkeep import count_shutdown_as_alive

        count_shutdown_as_alive(play)


GAME = Titanicus()
