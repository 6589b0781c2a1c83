"""How missions, stratagems and special rules join the round without the core rules naming them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from companion.play.battle import Battle
from companion.play.checklist import Step
from companion.play.game import Action

if TYPE_CHECKING:
    from companion.play.procedure import Play, Procedure
    from companion.play.prompts import Steps
    from companion.play.reference import Reference


class Addon:
    """As with `Game`, methods import what they need when called, and `amend` runs on every key."""

    actions: tuple[Action, ...] = ()

    def procedures(self) -> Mapping[str, Procedure]:
        return {}

    def references(self) -> Sequence[Reference]:
        return ()

    def set_up(self, battle: Battle, mission: str) -> Battle:
        return battle

    def amend(self, battle: Battle, steps: list[Step]) -> list[Step]:
        """Add to the phase's checklist, or change it."""
        return steps

    def leave_phase(self, play: Play) -> None:
        pass

    def catch_up(self, play: Play) -> Steps[None]:
        yield from ()

    def finish(self, play: Play) -> Steps[None]:
        yield from ()
